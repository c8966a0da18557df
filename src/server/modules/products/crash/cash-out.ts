import { CRASH_TARGETS, type CrashBet, multiplierAt } from "#maths/games/crash/crash";
import { inTransaction } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { flightOf, toHundredths } from "./store.ts";

/** Notes the multiplier, and the round pays it. A second call gives the first one's answer. */
export function cashOut(
  { db, clock, keyring }: Platform,
  memberId: bigint,
  round: number,
): Promise<{ cashedOutAt: number } | Refusal> {
  // Not when the request began: a player could hold its body back until the crash is known.
  const arrivedAt = clock.now().getTime();
  return inTransaction(db, async (tx) => {
    // This lock lets the flight be watched, and keeps out only the paying.
    const rounds = tx.selectFrom("crashRounds").selectAll();
    const stored = await rounds.where("round", "=", round).forKeyShare().executeTakeFirst();
    const own = await tx
      .selectFrom("crashBets")
      .innerJoin("rounds", "rounds.id", "crashBets.id")
      .select(["crashBets.id", "cashedOutAt", "bet", "status"])
      .where("crashBets.memberId", "=", memberId)
      .where("round", "=", round)
      .forUpdate("crashBets")
      .executeTakeFirst();
    if (!stored || !own) return refuse("crash_no_bet");
    if (own.cashedOutAt !== null) return { cashedOutAt: own.cashedOutAt / 100 };

    const flight = flightOf(keyring, stored);
    if (!flight) return refuse("crash_not_rising");
    const { target } = own.bet as CrashBet;
    const reached = Math.min(multiplierAt(arrivedAt - flight.startsAt), flight.crashPoint);
    if (reached >= target) return { cashedOutAt: target };
    if (arrivedAt >= flight.crashesAt || own.status !== "open") return refuse("crash_too_late");
    if (reached < CRASH_TARGETS.lowest) return refuse("crash_not_rising");

    await tx
      .updateTable("crashBets")
      .set({ cashedOutAt: toHundredths(reached) })
      .where((where) => where.and({ round, id: own.id }))
      .execute();
    return { cashedOutAt: reached };
  });
}
