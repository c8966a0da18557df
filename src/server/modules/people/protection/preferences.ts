import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { changeSafeguards } from "./change-safeguards.ts";
import { readStop } from "./read-stop.ts";
import { checkStanding } from "./rules.ts";
import { saveChoices } from "./store.ts";

interface Preferences {
  realityMinutes?: number;
  acceptsMarketing?: boolean;
}

export function savePreferences(
  platform: Platform,
  memberId: bigint,
  { realityMinutes, acceptsMarketing }: Preferences,
): Promise<null | Refusal> {
  return changeSafeguards(platform, { memberId }, async ({ tx, now, safeguards, record }) => {
    const refusal = acceptsMarketing && checkStanding(safeguards, now, platform.config.timeZone);
    if (refusal) return refusal;
    if (realityMinutes && realityMinutes !== safeguards.realityMinutes) {
      await saveChoices(tx, memberId, { realityMinutes });
      await record("reality.interval", `Reality check every ${realityMinutes} minutes`);
    }
    if (acceptsMarketing !== undefined && acceptsMarketing !== safeguards.acceptsMarketing) {
      await saveChoices(tx, memberId, { acceptsMarketing });
      await record("marketing.consent", `${acceptsMarketing ? "Agreed to" : "Declined"} marketing`);
    }
    return null;
  });
}

export async function noteConsentAtSignUp(tx: Tx, memberId: bigint, at: Date): Promise<void> {
  // An account that an agent made may have been put on a break before its owner came.
  if (await readStop(tx, memberId, at)) return;
  await saveChoices(tx, memberId, { acceptsMarketing: true });
  const detail = "Agreed to marketing at sign-up";
  await tx
    .insertInto("protectionHistory")
    .values({ memberId, at, action: "marketing.consent", detail })
    .execute();
}
