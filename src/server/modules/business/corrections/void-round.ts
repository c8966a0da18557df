import type { WaitingVoid } from "#contract/admin/rounds";
import { toDecimal, ZERO } from "#maths/money";
import {
  type Approval,
  confirm,
  discard,
  findWaiting,
  givingOrTaking,
  groundsOf,
  lapse,
  propose,
} from "#modules/base/approvals";
import { type Author, recordChange } from "#modules/base/audit";
import { underWalletLock } from "#modules/base/ledger";
import { closeRounds, type Grounds, reverseRounds } from "#modules/betting/wagers";
import { voidJackpotWin } from "#modules/products/house-games";
import { vendorBetOf, voidVendorBet } from "#modules/products/vendor-games";
import { column, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { type Action, type Plan, planEnding } from "./plan-ending.ts";
import { refuse } from "./refusals.ts";
import { findRound, type NamedRound } from "./store.ts";

/** The amount is the plan's, which must still hold when a second person confirms it. */
export const endingRound: Approval<Pick<WaitingVoid, "action" | "amount">> = {
  kind: "round",
  threshold: givingOrTaking,
};

const LOGGED_AS = { void: "round.void", lost: "round.close" } as const;

/** Voids a round or closes it as lost. Above the threshold it waits for a second person. */
export function endRound(
  platform: Platform,
  author: Author,
  { id, action, reason }: { id: bigint; action: Action; reason: string },
): Promise<{ status: "made" | "waiting" } | Refusal> {
  return withRound(platform, id, async (tx, round) => {
    const plan = await planEnding(tx, round, action);
    if (isRefusal(plan)) return plan;
    if (await findWaiting(tx, endingRound, id)) return refuse("round_awaits_second_person");

    const { amount } = plan;
    const details = { action, amount: toDecimal(amount) };
    const act = { subjectId: id, memberId: round.memberId, amount, reason, details };
    if ((await propose(platform, tx, author, endingRound, act)) === "waiting") {
      await log(tx, author, round, { action: "round.propose", after: details, reason });
      return { status: "waiting" };
    }
    await carryOut(platform, tx, { ...plan, action }, { reason, author: author.username });
    await log(tx, author, round, { action: LOGGED_AS[action], after: details, reason });
    return { status: "made" };
  });
}

export async function decideVoid(
  platform: Platform,
  author: Author,
  { id, approve, reason }: { id: bigint; approve: boolean; reason: string },
): Promise<Refusal | null> {
  const found = await platform.db
    .selectFrom("approvals")
    .select("subjectId")
    .where((where) => where.and({ id, kind: endingRound.kind }))
    .executeTakeFirst();
  if (!found) return refuse("void_not_found");

  return withRound(platform, found.subjectId, async (tx, round) => {
    if ((await findWaiting(tx, endingRound, round.id))?.id !== id) return refuse("void_decided");
    const decide = approve ? confirm : discard;
    const proposal = await decide(tx, author, endingRound, { subjectId: round.id, reason });
    if (isRefusal(proposal)) return proposal;

    const { action, amount } = proposal.details;
    if (approve) {
      const plan = await planEnding(tx, round, action);
      if (isRefusal(plan) || toDecimal(plan.amount) !== amount) return refuse("round_changed");
      await carryOut(platform, tx, { ...plan, action }, groundsOf(proposal));
    }
    const after = { action, amount, proposedBy: proposal.proposedBy };
    await log(tx, author, round, {
      action: approve ? LOGGED_AS[action] : "round.discard",
      after,
      reason,
    });
    return null;
  });
}

/** Works on the round as it stands under its wallet's lock. */
async function withRound<Value>(
  platform: Platform,
  id: bigint,
  work: (tx: Tx, round: NamedRound) => Promise<Value | Refusal>,
): Promise<Value | Refusal> {
  const found = await findRound(platform.db, id);
  if (!found) return refuse("no_such_round");
  return underWalletLock(platform, found.memberId, async ({ tx }) =>
    work(tx, (await findRound(tx, id)) ?? found),
  );
}

/** What a slot's stake gave to the jackpot stays there, at the house's cost. */
async function carryOut(
  platform: Platform,
  tx: Tx,
  { rounds, action }: Plan & { action: Action },
  grounds: Grounds,
): Promise<void> {
  const ids = column(rounds, "id");
  const vendorBet = rounds[0] && vendorBetOf(rounds[0]);
  if (action === "lost") {
    await closeRounds(
      platform,
      tx,
      new Map(ids.map((id) => [id, { outcome: null, payout: ZERO }])),
    );
  } else if (vendorBet) {
    await voidVendorBet(platform, tx, vendorBet, grounds);
  } else {
    const reopened = await reverseRounds(platform, tx, ids, grounds);
    await closeRounds(platform, tx, new Map([...reopened.values()].map((id) => [id, "refund"])));
    for (const id of ids) await voidJackpotWin(platform, tx, id);
  }
  for (const id of ids) await lapse(tx, endingRound, id);
}

function log(
  tx: Tx,
  author: Author,
  { id, username, gameId, status, stake, payout }: NamedRound,
  change: { action: string; after: object; reason: string },
): Promise<void> {
  const before = { username, gameId, status, stake: toDecimal(stake), payout: toDecimal(payout) };
  return recordChange(tx, author, { ...change, subject: `round:${id}`, before });
}
