import { z } from "zod";
import type { IdentityApplication, IdType } from "#contract/identity";
import { settingsOf } from "#modules/base/settings";
import { dayOf } from "#platform/calendar";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { identitySettings } from "./check-identity.ts";
import { refuse } from "./refusals.ts";

const FURTHER_FACTS = ["placeOfBirth", "permanentAddress", "employer"] as const;
const ALWAYS_EXPIRE: IdType[] = ["passport", "drivers_licence", "postal_id", "prc_id"];

function todayOf({ clock, config }: Platform): string {
  return dayOf(clock.now(), config.timeZone);
}

export function needsAllFacts(platform: Platform): boolean {
  const { allFactsFrom } = settingsOf(platform, identitySettings);
  return allFactsFrom !== null && allFactsFrom <= todayOf(platform);
}

/** An ID is good through its last day. */
export function hasExpired(platform: Platform, idExpiresOn: string | null): boolean {
  return idExpiresOn !== null && idExpiresOn < todayOf(platform);
}

export function checkFacts(platform: Platform, facts: IdentityApplication): Refusal | undefined {
  const { idExpiresOn, idType } = facts;
  if (idExpiresOn && !z.iso.date().safeParse(idExpiresOn).success)
    return refuse("id_expiry_invalid");
  if (idExpiresOn && hasExpired(platform, idExpiresOn)) return refuse("id_expired");
  if (!needsAllFacts(platform)) return undefined;
  if (!idExpiresOn && ALWAYS_EXPIRE.includes(idType)) return refuse("id_expiry_invalid");
  const missing = FURTHER_FACTS.find((name) => !facts[name]);
  return missing && refuse("identity_fact_missing").at(missing);
}
