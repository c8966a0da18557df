import { type QueryClient, queryOptions } from "@tanstack/react-query";
import type { ReplyOf } from "#contract/endpoint";
import type { OwnBet, OwnTableNews, readTable, Slip, TableNews } from "#contract/tables";
import { isBingoId } from "#maths/games/bingo/definition";
import { pesos, toDecimal } from "#maths/money";
import { resultsShownAt } from "#maths/tables/timetable";
import { walletQuery } from "#player/session/use-member.ts";
import { sittingQuery } from "#player/session/use-sitting.ts";
import { api } from "#shared/api.ts";
import { refreshTopic } from "#shared/refresh-topic.ts";
import type { Round } from "../pending-bet.ts";
import { takeBalance } from "../take-balance.ts";
import { noteFiguresTold } from "./use-figures.ts";

/** `clockLead` is how far the server's clock is ahead of this phone's. */
export type TableReply = ReplyOf<typeof readTable> & { clockLead: number };

const LONGEST_TRIP = 1_000;

async function fetchTable(gameId: string): Promise<TableReply> {
  const sentAt = Date.now();
  const reply = await api<typeof readTable>("GET /wps/tables/view", { query: { gameId } });
  const wayBack = Math.min((Date.now() - sentAt) / 2, LONGEST_TRIP);
  return { ...reply, clockLead: Date.parse(reply.serverTime) + wayBack - Date.now() };
}

export function tableQuery(gameId: string) {
  return queryOptions({
    // Under the wallet's live topic, which the server announces when it pays this member's bets.
    queryKey: ["wallet", "table", gameId],
    queryFn: () => fetchTable(gameId),
    refetchOnWindowFocus: "always",
    refetchOnReconnect: "always",
    gcTime: 0,
  });
}

/** News follows on from what the page has. After a gap, the page asks for the whole table. */
export function takeTableNews(queryClient: QueryClient, gameId: string, news: TableNews): void {
  const { queryKey } = tableQuery(gameId);
  const known = queryClient.getQueryData(queryKey);
  if (!known || news.serverTime < known.serverTime) return;
  const { round, state, outcome } = news.current;
  const following = known.current.state === "paid" ? known.next.round : known.current.round;
  const hasMissedPay = known.bets.some((bet) => bet.status === "open" && bet.round < round);
  if (round > following || hasMissedPay) return void queryClient.invalidateQueries({ queryKey });

  const isNewResult = state === "paid" && known.results[0]?.round !== round;
  const results = isNewResult ? [{ round, outcome }, ...known.results] : known.results;
  // News is never early, so it can only show that the server's clock is further ahead.
  const clockLead = Math.max(known.clockLead, Date.parse(news.serverTime) - Date.now());
  const shown = results.slice(0, resultsShownAt(gameId));
  queryClient.setQueryData(queryKey, { ...known, ...news, results: shown, clockLead });
}

/** Takes the place of the topic "wallet", unless a bet or a question may have crossed it on the way. */
export function takeOwnNews(queryClient: QueryClient, gameId: string, news: OwnTableNews): void {
  const { queryKey } = tableQuery(gameId);
  const known = queryClient.getQueryData(queryKey);
  const newest = known?.bets[0]?.betId;
  const lacksNewest = newest !== undefined && !news.bets.some(({ betId }) => betId === newest);
  if (!known || lacksNewest || queryClient.isFetching({ queryKey: walletQuery.queryKey }) > 0) {
    void queryClient.invalidateQueries({ queryKey: sittingQuery.queryKey });
    return void refreshTopic(queryClient, "wallet");
  }
  void queryClient.invalidateQueries({ queryKey: walletQuery.queryKey, refetchType: "none" });
  noteFiguresTold(queryClient, news.bets, news.wallet.sumBalance);
  queryClient.setQueryData(queryKey, { ...known, bets: news.bets });
  queryClient.setQueryData(walletQuery.queryKey, news.wallet);
  queryClient.setQueryData(sittingQuery.queryKey, news.sitting);
}

/** The receipt says all that has changed, except which bingo cards were dealt. */
export function takeAcceptedBet(
  queryClient: QueryClient,
  gameId: string,
  { roundId: betId, stake, payout, sumBalance }: Round,
  slip: Slip,
): void {
  const { queryKey } = tableQuery(gameId);
  const { data: known, fetchStatus } = queryClient.getQueryState(queryKey) ?? {};
  if (!known || known.bets.some((one) => one.betId === betId)) return;
  const bets: OwnBet[] = [{ betId, ...slip, status: "open", stake, payout }, ...known.bets];
  queryClient.setQueryData(queryKey, { ...known, bets });

  // A reply that comes after the draw may be about a bet that has been paid since.
  const { round, state } = known.current;
  const isStillOpen = round < slip.round || (round === slip.round && state === "open");
  const isAllKnown = fetchStatus === "idle" && isStillOpen && !isBingoId(gameId);
  if (!isAllKnown) return void queryClient.invalidateQueries({ queryKey });
  if (!takeBalance(queryClient, sumBalance, -pesos(stake))) return;
  const { data: sitting, fetchStatus: asking } =
    queryClient.getQueryState(sittingQuery.queryKey) ?? {};
  if (!sitting || asking !== "idle") return;
  const net = toDecimal(pesos(sitting.net) - pesos(stake));
  queryClient.setQueryData(sittingQuery.queryKey, { ...sitting, net });
  noteFiguresTold(queryClient, bets, sumBalance);
}
