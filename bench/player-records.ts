import { runStatement, startPostgres } from "../scripts/postgres.ts";
import { fillHistory } from "./fill-history.ts";
import { type HistorySite, openHistorySite } from "./history-site.ts";
import { call } from "./register-members.ts";
import type { Row } from "./row.ts";
import { callerOf } from "./sign-in.ts";
import { type Caller, timeRatio } from "./time-ratio.ts";

const DAYS = 20;
const BETS = 100_000;

const daysAgo = (days: number): string =>
  new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
const oldDay = `from=${daysAgo(DAYS - 2)}&to=${daysAgo(DAYS - 2)}`;
const emptyDay = `from=${daysAgo(DAYS + 5)}&to=${daysAgo(DAYS + 5)}`;

const listQueries = ["", "cursor=200", oldDay, emptyDay, `from=${daysAgo(-2)}`];
const betQueries = [
  ...["gameId=dice", "gameId=limbo", "result=won", "result=lost", "result=open"],
  ...["gameId=limbo&result=won", `gameId=dice&${oldDay}`, `seedHash=${"0".repeat(64)}`],
];
const calls = [
  ...[...listQueries, ...betQueries].map((query) => `records/bets?${query}`),
  ...listQueries.map((query) => `records/transactions?${query}`),
  ...["bets.csv", "transactions.csv"].map((file) => `records/${file}?${emptyDay}`),
  ...["bets/1", "deposits", "withdrawals", "profit", `profit?${oldDay}`].map(
    (path) => `records/${path}`,
  ),
  ...["statement?days=1", "statement?days=7", "statement?days=366", "statement.csv", "info"],
];

/** A player's records with 100,000 bets behind them, against 1,000 over the same days. */
export async function measurePlayerRecords(): Promise<Row> {
  const postgres = await startPostgres({ durable: false });
  const sites: HistorySite[] = [];
  try {
    const callers: Caller[] = [];
    for (const bets of [BETS / 100, BETS]) {
      const site = await openHistorySite(postgres.url, `bets_${bets}`, 100);
      sites.push(site);
      callers.push(await preparePlayer(site, bets));
    }
    const ratio = await timeRatio(...(callers as [Caller, Caller]), calls);
    return { figure: `${ratio.toFixed(2)} × at worst`, target: "at most 2 ×", met: ratio <= 2 };
  } finally {
    for (const site of sites) await site.stop();
    await postgres.stop();
  }
}

/** Their first bet is a real one, and others have played as much again since their last. */
async function preparePlayer(
  { url, databaseUrl, tokens: [token], runJob }: HistorySite,
  bets: number,
): Promise<Caller> {
  await call(url, "POST /wps/game/play", { gameId: "dice", stake: "1", bet: { over: 50 } }, token);
  const player = "(select member_id from rounds where id = 1)";
  const own = { wallets: `member_id = ${player}`, bets, fromDaysAgo: DAYS, toDaysAgo: 0 };
  await fillHistory(databaseUrl, own);
  const others = { wallets: `member_id <> ${player}`, bets: bets / 100, fromDaysAgo: 0 };
  await fillHistory(databaseUrl, { ...own, ...others });
  await runStatement(databaseUrl, "vacuum analyze");
  const started = performance.now();
  await runJob("sum-up-stretches");
  console.log(`Summing up ${bets * 2} bets took ${(performance.now() - started).toFixed(0)} ms`);
  await runStatement(databaseUrl, "analyze round_stretches, entry_stretches");
  return callerOf(`${url}/wps/member`, { authorization: `Bearer ${token}` });
}
