import { type UseQueryResult, useQuery, useQueryClient } from "@tanstack/react-query";
import type { OwnBet, OwnTableNews, SharedRound, TableNews } from "#contract/tables";
import { drawTimeOf, nextMomentOf } from "#maths/tables/timetable";
import { useWatch } from "#player/session/use-watch.ts";
import { useNow } from "#player/ui/use-now.ts";
import { LATE_AFTER } from "../pieces/beacon-wait.tsx";
import { type TableReply, tableQuery, takeOwnNews, takeTableNews } from "./table-query.ts";

/** The table as it stands at this instant of the server's clock. */
export interface Table {
  /** "waiting" is from the close until the beacon has given the result. */
  phase: "betting" | "waiting" | "showing" | "paid";
  round: SharedRound;
  next: SharedRound;
  now: number;
  /** Milliseconds for which the result has played. Infinite once it has been paid. */
  elapsed: number;
  results: TableReply["results"];
  bets: OwnBet[];
  isCutOff: boolean;
}

const TICK = 250;
const PAUSES = { shortest: 250, afterFailure: 2_000, longest: 10_000 };
/** How late the live stream's news may be before the phone asks for it. */
const PATIENCE = 3_000;

/** Nothing changes between a round's fixed moments, so a phone with no stream asks at each of them. */
function pauseAfter(reply: TableReply, isHeard: boolean): number {
  const wait = nextMomentOf(reply) - reply.clockLead - Date.now();
  if (wait < -LATE_AFTER) return PAUSES.afterFailure;
  if (isHeard) return Math.max(wait, 0) + PATIENCE;
  return Math.min(Math.max(wait, PAUSES.shortest), PAUSES.longest);
}

export function useTableQuery(gameId: string): UseQueryResult<TableReply> {
  const queryClient = useQueryClient();
  const isHeard = useWatch<TableNews, OwnTableNews>(`table:${gameId}`, {
    shared: (news) => takeTableNews(queryClient, gameId, news),
    own: (news) => takeOwnNews(queryClient, gameId, news),
  });
  return useQuery({
    ...tableQuery(gameId),
    refetchInterval: ({ state }) =>
      state.data && !state.error ? pauseAfter(state.data, isHeard) : PAUSES.afterFailure,
  });
}

export function useTableNow(reply: TableReply, isCutOff: boolean): Table {
  const { current, next, results, bets } = reply;
  const now = useNow(TICK) + reply.clockLead;
  const round = current.state === "paid" && now >= Date.parse(next.opensAt) ? next : current;
  const sinceClose = now - Date.parse(round.closesAt);
  const sinceDraw = now - drawTimeOf(round);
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
