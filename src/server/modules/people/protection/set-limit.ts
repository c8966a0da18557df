import { showMoney } from "#maths/currency";
import type { LimitKind, LimitName, LimitPeriod } from "#maths/limits";
import { readAmount } from "#modules/base/ledger";
import { settingsOf } from "#modules/base/settings";
import { showMoment } from "#platform/calendar";
import { HOUR, shifted } from "#platform/clock";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { type Change, changeSafeguards, type Subject } from "./change-safeguards.ts";
import { refuse } from "./refusals.ts";
import { limitOf } from "./rules.ts";
import { protectionSettings } from "./settings.ts";
import { saveChoices } from "./store.ts";

interface Which {
  kind: LimitKind;
  period: LimitPeriod;
}

/** Null is no limit. */
type Wanted = Which & { amount: bigint | null };

function nameOf({ kind, period }: Which): LimitName {
  return `${kind}.${period}`;
}

function describe({ config }: Platform, { kind, period, amount }: Wanted): string {
  if (amount === null) return `no ${kind} limit a ${period}`;
  return `a ${kind} limit of ${showMoney(amount, config.currency)} a ${period}`;
}

/** A first or a lower limit applies at once. Anything looser waits, and only the player may ask. */
export async function setLimit(
  platform: Platform,
  subject: Subject,
  request: Which & { amount: string | null },
): Promise<null | Refusal> {
  const amount = request.amount === null ? null : readAmount(platform, request.amount, "amount");
  if (isRefusal(amount)) return amount;
  const wanted = { kind: request.kind, period: request.period, amount };

  return changeSafeguards(platform, subject, async (change) => {
    const limit = limitOf(change.safeguards, wanted.kind, wanted.period);
    if (limit === undefined && amount === null) return null;
    if (limit === undefined || (amount !== null && amount <= limit)) {
      await apply(change, wanted);
      await change.record("limit.set", `Set ${describe(platform, wanted)}`);
      return null;
    }
    if (subject.staff) return refuse("limit_only_lower", { limit });
    return askToRaise(platform, change, wanted);
  });
}

async function askToRaise(platform: Platform, change: Change, wanted: Wanted): Promise<null> {
  // Asking again for the same thing must not start the wait again.
  if ((await findRaise(change, wanted))?.amount === wanted.amount) return null;
  const wait = settingsOf(platform, protectionSettings).raiseWaitHours * HOUR;
  const raise = { amount: wanted.amount, readyAt: shifted(change.now, wait) };
  await change.tx
    .insertInto("limitRaises")
    .values({ memberId: change.safeguards.memberId, name: nameOf(wanted), ...raise })
    .onConflict((conflict) => conflict.columns(["memberId", "name"]).doUpdateSet(raise))
    .execute();
  await change.record("limit.ask", `Asked for ${describe(platform, wanted)}`);
  return null;
}

export function answerRaise(
  platform: Platform,
  memberId: bigint,
  { answer, ...which }: Which & { answer: "confirm" | "cancel" },
): Promise<null | Refusal> {
  return changeSafeguards(platform, { memberId }, async (change) => {
    const raise = await findRaise(change, which);
    if (!raise) return refuse("raise_not_found");
    const wanted = { ...which, amount: raise.amount };
    if (answer === "cancel") {
      await dropRaise(change, which);
      await change.record("limit.cancel", `No longer asks for ${describe(platform, wanted)}`);
      return null;
    }
    if (raise.readyAt > change.now) {
      const readyText = showMoment(raise.readyAt, platform.config.timeZone);
      return refuse("raise_not_ready", { readyText });
    }
    await apply(change, wanted);
    await change.record("limit.confirm", `Confirmed ${describe(platform, wanted)}`);
    return null;
  });
}

async function apply(change: Change, wanted: Wanted): Promise<void> {
  const { tx, safeguards } = change;
  const limits = { ...safeguards.limits, [nameOf(wanted)]: wanted.amount?.toString() };
  await saveChoices(tx, safeguards.memberId, { limits });
  await dropRaise(change, wanted);
}

function findRaise(
  { tx, safeguards: { memberId } }: Change,
  which: Which,
): Promise<{ amount: bigint | null; readyAt: Date } | undefined> {
  return tx
    .selectFrom("limitRaises")
    .select(["amount", "readyAt"])
    .where((where) => where.and({ memberId, name: nameOf(which) }))
    .executeTakeFirst();
}

async function dropRaise({ tx, safeguards: { memberId } }: Change, which: Which): Promise<void> {
  await tx
    .deleteFrom("limitRaises")
    .where((where) => where.and({ memberId, name: nameOf(which) }))
    .execute();
}
