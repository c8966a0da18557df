import { type RawBuilder, sql } from "kysely";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { changeSafeguards } from "./change-safeguards.ts";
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

/**
 * A condition on `members`, for the statement that sends marketing. A break withdraws the consent,
 * and it cannot be given again until the break is over.
 */
export function mayGetMarketing(): RawBuilder<boolean> {
  return sql<boolean>`exists (
    select from safeguards
    where member_id = members.id and accepts_marketing and not is_restricted)`;
}
