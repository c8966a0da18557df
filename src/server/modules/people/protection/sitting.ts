import type { Sitting } from "#contract/protection";
import { toDecimal } from "#maths/money";
import { settingsOf } from "#modules/base/settings";
import type { MemberCaller, Watcher } from "#modules/people/members";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { changeSafeguards } from "./change-safeguards.ts";
import { isCheckDue, secondsPlayed } from "./rules.ts";
import { protectionSettings } from "./settings.ts";
import { loadSafeguards, readSafeguards, type Safeguards, saveChoices } from "./store.ts";
import { isSitting } from "./tally.ts";

function sittingOf(platform: Platform, safeguards: Safeguards, sessionId: bigint): Sitting {
  const now = platform.clock.now();
  if (!isSitting(safeguards, sessionId, now)) return { seconds: 0, net: "0.00", isCheckDue: false };
  const { realityMinutes } = settingsOf(platform, protectionSettings);
  return {
    seconds: secondsPlayed(safeguards, now),
    net: toDecimal(safeguards.sittingNet),
    isCheckDue: isCheckDue(safeguards, { sessionId, now }, realityMinutes),
  };
}

export async function readSitting(platform: Platform, caller: MemberCaller): Promise<Sitting> {
  return sittingOf(platform, await readSafeguards(platform.db, caller.id), caller.sessionId);
}

/** Gives a look-up for these members' sessions. */
export async function readSittings(
  platform: Platform,
  db: Sql,
  memberIds: bigint[],
): Promise<(watcher: Watcher) => Sitting> {
  const safeguardsOf = await loadSafeguards(db, memberIds);
  return ({ id, sessionId }) => sittingOf(platform, safeguardsOf(id), sessionId);
}

/** An answer before the check is due changes nothing, so no page can put it off for ever. */
export function answerRealityCheck(
  platform: Platform,
  { id: memberId, sessionId }: MemberCaller,
  answer: "continue" | "stop",
): Promise<Sitting> {
  return changeSafeguards(platform, { memberId }, async ({ tx, now, safeguards, record }) => {
    const sitting = sittingOf(platform, safeguards, sessionId);
    if (!sitting.isCheckDue) return sitting;
    await saveChoices(tx, memberId, { realityCheckedAt: now });
    const minutes = Math.floor(sitting.seconds / 60);
    await record("reality.answer", `Reality check after ${minutes} minutes: chose to ${answer}`);
    return { ...sitting, isCheckDue: false };
  });
}
