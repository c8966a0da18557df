import type { LimitName } from "#maths/limits";
import { type Books, barGifts } from "#modules/base/ledger";
import { barDetails } from "#modules/people/members";
import { showMoment } from "#platform/calendar";
import type { Platform } from "#platform/platform";
import type { Break } from "./rules.ts";

interface OldSafeguards {
  memberId: bigint;
  /** In ledger units. */
  limits: Partial<Record<LimitName, string>>;
  /** One that still runs. */
  running: Break | undefined;
  acceptsMarketing: boolean;
}

/** What imported players had chosen. As here, a break withdraws the consent to marketing. */
export async function bringSafeguards(
  { config }: Platform,
  books: Books,
  newcomers: OldSafeguards[],
): Promise<void> {
  const { tx, now } = books;
  const chosen = newcomers
    .map((old) => ({ ...old, acceptsMarketing: old.acceptsMarketing && !old.running }))
    .filter((old) => describe(old, config.timeZone));
  if (chosen.length === 0) return;

  const rows = chosen.map(({ memberId, limits, running, acceptsMarketing }) => ({
    memberId,
    acceptsMarketing,
    limits: JSON.stringify(limits),
    breakKind: running?.kind,
    breakUntil: running?.until,
  }));
  await tx.insertInto("safeguards").values(rows).execute();
  const history = chosen.map((old) => {
    const detail = `Brought from the previous platform: ${describe(old, config.timeZone)}`;
    return { memberId: old.memberId, at: now, action: "import", detail };
  });
  await tx.insertInto("protectionHistory").values(history).execute();
  for (const { memberId, running } of chosen) {
    if (!running) continue;
    await barGifts(books, memberId, running.until);
    await barDetails(tx, memberId, running.until);
  }
}

function describe({ limits, running, acceptsMarketing }: OldSafeguards, timeZone: string): string {
  const name = running?.kind === "exclusion" ? "exclusion" : "time-out";
  const parts = [
    running && `${name} until ${showMoment(running.until, timeZone)}`,
    Object.keys(limits).length > 0 && "limits",
    acceptsMarketing && "consent to marketing",
  ];
  return parts.filter(Boolean).join(", ");
}
