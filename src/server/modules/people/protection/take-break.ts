import { TZDate } from "@date-fns/tz";
import { addMonths } from "date-fns";
import { barGifts } from "#modules/base/ledger";
import { settingsOf } from "#modules/base/settings";
import { barDetails, tellMember } from "#modules/people/members";
import { showMoment } from "#platform/calendar";
import { DAY, shifted } from "#platform/clock";
import { publish } from "#platform/outbox";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import type { Change, Subject } from "./change-safeguards.ts";
import { refuse } from "./refusals.ts";
import { type Break, breakOf } from "./rules.ts";
import { protectionSettings } from "./settings.ts";
import { saveChoices } from "./store.ts";

export function timeOutOf({ clock }: Platform, days: number): Break {
  return { kind: "time_out", until: shifted(clock.now(), days * DAY) };
}

/** A player picks one of the site's lengths. Staff may give any. */
export function exclusionOf(
  platform: Platform,
  { staff }: Subject,
  months: number,
): Break | Refusal {
  const { exclusionMonths } = settingsOf(platform, protectionSettings);
  if (!staff && !exclusionMonths.includes(months)) {
    return refuse("exclusion_length", { months: exclusionMonths.join(", ") });
  }
  const start = new TZDate(platform.clock.now(), platform.config.timeZone);
  return { kind: "exclusion", until: new Date(addMonths(start, months).getTime()) };
}

export async function startBreak(
  platform: Platform,
  change: Change,
  { kind, until }: Break,
): Promise<Refusal | undefined> {
  const { tx, books, now, safeguards, record } = change;
  const { memberId } = safeguards;
  const show = (moment: Date): string => showMoment(moment, platform.config.timeZone);
  const running = breakOf(safeguards, now);
  if (running && running.until > until)
    return refuse("break_not_longer", { untilText: show(running.until) });

  // A time-out that outlasts the end of an exclusion lengthens the exclusion.
  const breakKind = running?.kind === "exclusion" ? running.kind : kind;
  await saveChoices(tx, memberId, { breakKind, breakUntil: until, acceptsMarketing: false });
  await tx.deleteFrom("limitRaises").where("memberId", "=", memberId).execute();
  await barGifts(books, memberId, until);
  await barDetails(tx, memberId, until);
  await publish(tx, "member.excluded", { memberId: String(memberId) });
  // Open pages drop the promotions that they hold.
  await tellMember(platform, tx, memberId, "site");
  const name = breakKind === "exclusion" ? "Exclusion" : "Time-out";
  await record(`break.${breakKind}`, `${name} until ${show(until)}`);
  return undefined;
}
