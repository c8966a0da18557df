import { queryOptions, useQuery } from "@tanstack/react-query";
import type { ReplyOf } from "#contract/endpoint";
import type { listPokerTables } from "#contract/poker";
import { pesos, sumOf } from "#maths/money";
import { type HandKindId, isPractice } from "#maths/poker/games";
import { api } from "#shared/api.ts";

export const POKER_TOPIC = "poker";

export function listTables(kind: HandKindId | "all"): Promise<ReplyOf<typeof listPokerTables>> {
  return api<typeof listPokerTables>("GET /wps/poker/tables", { query: { kind } });
}

/** The cash tables at which the member has chips. */
export const ownSeatsQuery = queryOptions({
  queryKey: [POKER_TOPIC, "seats"],
  queryFn: () => listTables("all"),
  select: ({ list }) =>
    list.filter(({ myChips, gameId }) => myChips !== null && !isPractice(gameId)),
  staleTime: 0,
});

/**
 * The server's net result counts chips as lost until they are cashed out, so screens add them back.
 * A table's own screen knows them better, and gives `atTable`.
 */
export function useSeatedChips(atTable?: bigint): bigint {
  const enabled = atTable === undefined;
  const { data: seats = [] } = useQuery({ ...ownSeatsQuery, enabled, refetchOnMount: false });
  return atTable ?? sumOf(seats.map(({ myChips }) => pesos(myChips ?? "0")));
}
