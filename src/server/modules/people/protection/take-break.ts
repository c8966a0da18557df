import { TZDate } from "@date-fns/tz";
import { addMonths } from "date-fns/addMonths";
import { barGifts } from "#modules/base/ledger";
import { settingsOf } from "#modules/base/settings";
import { barDetails, tellMember } from "#modules/people/members";
import { showMoment } from "#platform/calendar";
import { DAY, shifted } from "#platform/clock";
import { publish } from "#platform/outbox";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { changeSafeguards, type Subject } from "./change-safeguards.ts";
import { refuse } from "./refusals.ts";
import { type Break, breakOf } from "./rules.ts";
import { protectionSettings } from "./settings.ts";
import { saveChoices } from "./store.ts";

type Answer = Promise<{ until: string } | Refusal>;

export function startTimeOut(platform: Platform, memberId: bigint, days: number): Answer {
  const until = shifted(platform.clock.now(), days * DAY);
  return startBreak(platform, { memberId }, { kind: "time_out", until });
}

/** A player picks one of the site's lengths. Staff may give any. */
export async function startExclusion(platform: Platform, subject: Subject, months: number): Answer {
  const { exclusionMonths } = settingsOf(platform, protectionSettings);
  if (!subject.staff && !exclusionMonths.includes(months)) {
    return refuse("exclusion_length", { months: exclusionMonths.join(", ") });
  }
  const start = new TZDate(platform.clock.now(), platform.config.timeZone);
  const until = new Date(addMonths(start, months).getTime());
  return startBreak(platform, subject, { kind: "exclusion", until });
}

function startBreak(platform: Platform, subject: Subject, { kind, until }: Break): Answer {
  const { memberId } = subject;
  const show = (moment: Date): string => showMoment(moment, platform.config.timeZone);

  return changeSafeguards(platform, subject, async ({ tx, books, now, safeguards, record }) => {
    const running = breakOf(safeguards, now);
    if (running && running.until > until) {
      return refuse("break_not_longer", { untilText: show(running.until) });
    }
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
    return { until: until.toISOString() };
  });
}
