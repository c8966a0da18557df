import { queryOptions, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { ReplyOf } from "#contract/endpoint";
import type { OwnBet, readTable, SharedRound } from "#contract/tables";
import { useNow } from "#player/ui/use-now.ts";
import { api } from "#shared/api.ts";
import { LATE_AFTER } from "../pieces/beacon-wait.tsx";

type Reply = ReplyOf<typeof readTable>;

/** `clockLead` is how far the server's clock is ahead of this phone's. */
export type TableReply = Reply & { clockLead: number };

/** The table as it stands at this instant of the server's clock. */
export interface Table {
  /** "waiting" is from the close until the beacon has given the result. */
  phase: "betting" | "waiting" | "showing" | "paid";
  round: SharedRound;
  next: SharedRound;
  now: number;
  /** Milliseconds for which the result has played. Infinite once it has been paid. */
  elapsed: number;
  results: Reply["results"];
  bets: OwnBet[];
  isCutOff: boolean;
}

const TICK = 250;
const PAUSES = { shortest: 250, afterFailure: 2_000, longest: 10_000 };
const LONGEST_TRIP = 1_000;

async function fetchTable(gameId: string): Promise<TableReply> {
  const sentAt = Date.now();
  const reply = await api<typeof readTable>("GET /wps/tables/view", { query: { gameId } });
  const wayBack = Math.min((Date.now() - sentAt) / 2, LONGEST_TRIP);
  return { ...reply, clockLead: Date.parse(reply.serverTime) + wayBack - Date.now() };
}

function drawTimeOf({ beacon, closesAt }: SharedRound): string {
  return beacon?.dueAt ?? closesAt;
}

/** Nothing changes between a round's fixed moments, so the phone asks at each of them. */
function untilNextMoment({ current, next, serverTime }: Reply): number {
  const moments = { open: drawTimeOf(current), drawn: current.paysAt, paid: next.opensAt };
  const wait = Date.parse(moments[current.state]) - Date.parse(serverTime);
  if (wait < -LATE_AFTER) return PAUSES.afterFailure;
  return Math.min(Math.max(wait, PAUSES.shortest), PAUSES.longest);
}

export function tableQuery(gameId: string) {
  return queryOptions({
    // Under the wallet's live topic, which the server announces when it pays this member's bets.
    queryKey: ["wallet", "table", gameId],
    queryFn: () => fetchTable(gameId),
    refetchInterval: ({ state }) =>
      state.data && !state.error ? untilNextMoment(state.data) : PAUSES.afterFailure,
    refetchOnWindowFocus: "always",
    refetchOnReconnect: "always",
    gcTime: 0,
  });
}

export function useTableQuery(gameId: string): UseQueryResult<TableReply> {
  return useQuery(tableQuery(gameId));
}

export function useTableNow(reply: TableReply, isCutOff: boolean): Table {
  const { current, next, results, bets } = reply;
  const now = useNow(TICK) + reply.clockLead;
  const round = current.state === "paid" && now >= Date.parse(next.opensAt) ? next : current;
  const sinceClose = now - Date.parse(round.closesAt);
  const sinceDraw = now - Date.parse(drawTimeOf(round));
  const phases = {
    open: sinceClose < 0 ? "betting" : "waiting",
    drawn: "showing",
    paid: "paid",
  } as const;
  const elapsed = round.state === "paid" ? Number.POSITIVE_INFINITY : Math.max(sinceDraw, 0);
  return { phase: phases[round.state], round, next, now, elapsed, results, bets, isCutOff };
}

/** The member's bets that count in a round. */
export function betsIn({ bets }: Table, round: number | undefined): OwnBet[] {
  return bets.filter((bet) => bet.round === round && ["open", "settled"].includes(bet.status));
}
