import { type Generated, type Selectable, sql } from "kysely";
import type { CountedPlay } from "#contract/events";
import { atLeastZero, type Money, smallerOf, toDecimal, ZERO } from "#maths/money";
import { type Author, recordChange } from "#modules/base/audit";
import { type Books, underWalletLock } from "#modules/base/ledger";
import { lastRoundId, ownMoneyStaked, type Stretch } from "#modules/betting/play";
import type { Member } from "#modules/people/members";
import { column, type Sql, type Tables, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { announcePayment } from "../store.ts";

declare module "#platform/database/sql" {
  interface Tables {
    /** Each change in what a member owes as turnover, at its place among their bets. */
    turnoverSteps: {
      id: Generated<bigint>;
      memberId: bigint;
      afterRoundId: bigint;
      amount: bigint;
      /** What was staked between this step and the next, kept once all those bets have ended. */
      staked: Money | null;
    };
  }
}

type Step = Selectable<Tables["turnoverSteps"]> & Stretch;

async function readSteps(db: Sql, memberId: bigint): Promise<Step[]> {
  const steps = await db
    .selectFrom("turnoverSteps")
    .selectAll()
    .where("memberId", "=", memberId)
    .orderBy("id")
    .execute();
  return steps.map((step, index) => ({ ...step, untilRoundId: steps[index + 1]?.afterRoundId }));
}

/** What must still be staked once. A stake covers only what was owed when it was placed. */
export async function owedTurnover(db: Sql, memberId: bigint): Promise<Money> {
  let owed = ZERO;
  for (const step of await readSteps(db, memberId)) {
    owed = atLeastZero(owed + step.amount);
    if (owed === 0n) continue;
    owed = atLeastZero(owed - (step.staked ?? (await ownMoneyStaked(db, memberId, step)).staked));
  }
  return owed;
}

async function addStep({ tx }: Books, memberId: bigint, amount: bigint): Promise<void> {
  if (amount === 0n) return;
  const afterRoundId = await lastRoundId(tx, memberId);
  await tx.insertInto("turnoverSteps").values({ memberId, afterRoundId, amount }).execute();

  for (const step of await readSteps(tx, memberId)) {
    if (step.staked !== null || step.untilRoundId === undefined) continue;
    const { staked, hasOpenBets } = await ownMoneyStaked(tx, memberId, step);
    if (!hasOpenBets)
      await tx.updateTable("turnoverSteps").set({ staked }).where("id", "=", step.id).execute();
  }
}

/** Call it after the money is posted. What went straight to repay a debt is not owed. */
export function requireTurnover(books: Books, memberId: bigint, amount: Money): Promise<void> {
  return addStep(books, memberId, smallerOf(amount, books.wallet(memberId).cash));
}

/** Call it after cash has left the wallet. Gives the part that left unstaked, which is no longer owed. */
export async function releaseTurnover(
  books: Books,
  memberId: bigint,
  amount: Money,
): Promise<Money> {
  const uncovered = atLeastZero(
    (await owedTurnover(books.tx, memberId)) - books.wallet(memberId).cash,
  );
  const released = smallerOf(amount, uncovered);
  await addStep(books, memberId, -released);
  return released;
}

/** A reversed bet's stretch is summed afresh. */
export async function forgetReversedStakes(tx: Tx, play: CountedPlay[]): Promise<void> {
  const reversed = play.filter(({ reversedAt }) => reversedAt !== null);
  if (reversed.length === 0) return;
  await sql`
    update turnover_steps set staked = null where id in (
      select (select max(id) from turnover_steps where member_id = bettor_id and after_round_id < round_id)
      from unnest(${column(reversed, "memberId")}::bigint[], ${column(reversed, "firstRoundId")}::bigint[])
        as given (bettor_id, round_id)
    )`.execute(tx);
}

export function waiveTurnover(
  platform: Platform,
  author: Author,
  { id, username }: Pick<Member, "id" | "username">,
  reason: string,
): Promise<null> {
  return underWalletLock(platform, id, async ({ tx }) => {
    const before = { left: toDecimal(await owedTurnover(tx, id)) };
    await tx.deleteFrom("turnoverSteps").where("memberId", "=", id).execute();
    await recordChange(tx, author, {
      action: "turnover.waive",
      subject: `player:${username}`,
      before,
      reason,
    });
    await announcePayment(platform, tx, id);
    return null;
  });
}
