import type { ReplyOf } from "#contract/endpoint";
import type { readJackpot as readJackpotRoute } from "#contract/play";
import { JACKPOT_BASE } from "#maths/games/slots/jackpot";
import { toDecimal, wholePesos } from "#maths/money";
import { type Book, readWallet } from "#modules/base/ledger";
import { figuresAt } from "#modules/base/settings";
import { withholdingSettings } from "#modules/betting/wagers";
import { sendNews, streamsIn } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import { findPools } from "./jackpot.ts";

type Shown = ReplyOf<typeof readJackpotRoute>;

/** The jackpot that this member plays for. */
export async function readJackpot(platform: Platform, memberId: bigint): Promise<Shown> {
  return showJackpot(platform, (await readWallet(platform.db, memberId)).book);
}

/** One read for all of this process's watchers. */
export async function tellJackpots(platform: Platform): Promise<void> {
  for (const book of ["real", "trial"] as const) {
    const watchers = streamsIn(platform, `jackpot:${book}`);
    if (watchers) sendNews(watchers, "shared", await showJackpot(platform, book));
  }
}

async function showJackpot(platform: Platform, book: Book): Promise<Shown> {
  const { db, clock } = platform;
  const [pool] = await findPools(db, [book]);
  if (!pool) throw new Error("The jackpot has not been opened");
  const last = await db
    .selectFrom("jackpotWins")
    .select(["fromPool", "wonAt"])
    .where("poolId", "=", pool.id)
    .where("isVoided", "=", false)
    .orderBy("roundId", "desc")
    .limit(1)
    .executeTakeFirst();
  const { percent, above } = figuresAt(platform, withholdingSettings, clock.now());
  return {
    amount: toDecimal(JACKPOT_BASE + pool.balance),
    withholding: percent > 0 ? { percent, above: toDecimal(wholePesos(above)) } : null,
    lastWin: last
      ? { amount: toDecimal(JACKPOT_BASE + last.fromPool), wonAt: last.wonAt.toISOString() }
      : null,
  };
}
