import type { PlayerProtection } from "#contract/admin/protection";
import type { Limit } from "#contract/protection";
import { LIMIT_KINDS, LIMIT_PERIODS } from "#maths/limits";
import { atLeastZero, toDecimal } from "#maths/money";
import { settingsOf } from "#modules/base/settings";
import { readIdentity } from "#modules/people/identity";
import { dayOf } from "#platform/calendar";
import type { Tables } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { type DepositedSince, readDepositsUsed } from "./check-deposit.ts";
import { breakOf, limitOf } from "./rules.ts";
import { protectionSettings } from "./settings.ts";
import { readSafeguards, type Safeguards } from "./store.ts";
import { advanceTo, playUsed } from "./tally.ts";

type Protection = Omit<PlayerProtection, "identity" | "history">;

const MOST_HISTORY = 100;

export async function readProtection(
  platform: Platform,
  depositedSince: DepositedSince,
  memberId: bigint,
): Promise<Protection> {
  const safeguards = await readSafeguards(platform.db, memberId);
  const running = breakOf(safeguards, platform.clock.now());
  const usual = settingsOf(platform, protectionSettings).realityMinutes;
  return {
    limits: await listLimits(platform, depositedSince, safeguards),
    break: running ? { kind: running.kind, until: running.until.toISOString() } : null,
    realityMinutes: safeguards.realityMinutes ?? usual,
    acceptsMarketing: safeguards.acceptsMarketing,
    isRestricted: safeguards.isRestricted,
  };
}

async function listLimits(
  { db, clock, config: { timeZone } }: Platform,
  depositedSince: DepositedSince,
  safeguards: Safeguards,
): Promise<Limit[]> {
  const { memberId } = safeguards;
  const now = clock.now();
  advanceTo(safeguards, dayOf(now, timeZone));
  const deposited = await readDepositsUsed(safeguards, now, timeZone, depositedSince);
  const raises = await db
    .selectFrom("limitRaises")
    .selectAll()
    .where("memberId", "=", memberId)
    .execute();

  return LIMIT_KINDS.flatMap((kind) =>
    LIMIT_PERIODS.flatMap((period) => {
      const limit = limitOf(safeguards, kind, period);
      if (limit === undefined) return [];
      const used = kind === "deposit" ? deposited[period] : playUsed(safeguards, kind, period);
      const raise = raises.find(({ name }) => name === `${kind}.${period}`);
      return {
        kind,
        period,
        amount: toDecimal(limit),
        used: toDecimal(atLeastZero(used)),
        left: toDecimal(atLeastZero(limit - used)),
        raise: raise ? presentRaise(raise, now) : null,
      };
    }),
  );
}

function presentRaise({ amount, readyAt }: Tables["limitRaises"], now: Date): Limit["raise"] {
  return {
    amount: amount === null ? null : toDecimal(amount),
    readyAt: readyAt.toISOString(),
    isReady: readyAt <= now,
  };
}

export async function readProtectionForStaff(
  platform: Platform,
  depositedSince: DepositedSince,
  memberId: bigint,
  { seesScreening }: { seesScreening: boolean },
): Promise<PlayerProtection> {
  const history = await platform.db
    .selectFrom("protectionHistory")
    .select(["id", "at", "detail", "staff"])
    .where("memberId", "=", memberId)
    .$if(!seesScreening, (query) => query.where("action", "not like", "restricted.%"))
    .orderBy("id", "desc")
    .limit(MOST_HISTORY)
    .execute();
  return {
    ...(await readProtection(platform, depositedSince, memberId)),
    identity: (await readIdentity(platform.db, memberId)).status,
    history: history.map((row) => ({ ...row, id: String(row.id), at: row.at.toISOString() })),
  };
}
