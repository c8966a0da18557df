import { runCommand } from "../scripts/built-command.ts";
import { runStatement, startPostgres } from "../scripts/postgres.ts";
import { fillHistory } from "./fill-history.ts";
import { type HistorySite, openHistorySite } from "./history-site.ts";
import type { Row } from "./row.ts";
import { median } from "./time-ratio.ts";

const MEMBERS = 100;
const BETS_A_DAY = 10_000;
/** Enough for a full night's recount. */
const SHORT_HISTORY = 3;
const TIMED_NIGHTS = 3;

/** The nightly job on a day's bets, with 30 days behind them against 3. The two sites take turns. */
export async function measureNightlyCheck(): Promise<Row> {
  const postgres = await startPostgres({ durable: false });
  const sites: HistorySite[] = [];
  try {
    for (const days of [SHORT_HISTORY, SHORT_HISTORY * 10]) {
      const site = await openHistorySite(postgres.url, `days_${days}`, MEMBERS);
      sites.push(site);
      for (let day = 0; day < days; day += 1) await playAndCheck(site);
    }
    const [short, long] = sites as [HistorySite, HistorySite];
    const shortTimes: number[] = [];
    const longTimes: number[] = [];
    for (let night = 0; night < TIMED_NIGHTS; night += 1) {
      shortTimes.push(await playAndCheck(short));
      longTimes.push(await playAndCheck(long));
    }
    const verified = await runCommand(["ledger", "verify", "--database-url", long.databaseUrl]);
    if (verified.status !== 0) throw new Error(verified.stderr);

    const [before, after] = [median(shortTimes), median(longTimes)];
    return {
      figure: `${(after / before).toFixed(2)} ×: ${before.toFixed(0)} ms, then ${after.toFixed(0)} ms`,
      target: "at most 2 ×",
      met: after <= before * 2,
    };
  } finally {
    for (const site of sites) await site.stop();
    await postgres.stop();
  }
}

/** Gives the milliseconds that the check took. */
async function playAndCheck({ databaseUrl, runJob }: HistorySite): Promise<number> {
  const bets = BETS_A_DAY / MEMBERS;
  await fillHistory(databaseUrl, { wallets: "true", bets, fromDaysAgo: 0, toDaysAgo: 0 });
  const started = performance.now();
  await runJob("verify-ledger");
  const time = performance.now() - started;
  const { rows } = await runStatement(databaseUrl, "select problems from ledger_checks");
  if (rows[0].problems > 0) throw new Error("The nightly check found a problem.");
  return time;
}
