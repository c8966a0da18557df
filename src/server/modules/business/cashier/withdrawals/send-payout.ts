import { lapse } from "#modules/base/approvals";
import { type Books, moveMoney, retryOf, underWalletLock } from "#modules/base/ledger";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { recordDifference } from "../differences.ts";
import { NOTES } from "../phrases.ts";
import { askProvider, causeOf, type PayoutReport, providersOf } from "../providers.ts";
import { refuse } from "../refusals.ts";
import { foldReference, netOf } from "../rules.ts";
import { closingPayout } from "../second-person.ts";
import { findWithdrawal, lockWithdrawal } from "../store.ts";
import type { WithdrawalRow } from "../tables.ts";
import { readClosing } from "./close-payout.ts";
import { findObstacles } from "./may-leave.ts";
import { moveWithdrawal } from "./move-withdrawal.ts";
import { accountsOf, bestOf, readPayoutDetails } from "./payout-accounts.ts";
import { readStanding } from "./read-standing.ts";
import { toStaff } from "./tell-obstacles.ts";

/** What may have changed since the player asked, checked again at approval and before money leaves. */
export async function checkPayable(
  platform: Platform,
  books: Books,
  { memberId, accountId, releasedBy }: WithdrawalRow,
): Promise<Refusal | undefined> {
  const accounts = await accountsOf(platform, books.tx, memberId);
  const [obstacle] = findObstacles("paying", await readStanding(platform, books, memberId), {
    account: bestOf(accounts.filter(({ id }) => id === accountId)),
    isReleasedByCompliance: releasedBy !== null,
  });
  return obstacle && refuse("payment_player_blocked", { cause: toStaff[obstacle] });
}

/** It is marked as sending before the call, so a crash or a timeout leaves the money held. */
export async function sendIfApproved(platform: Platform, id: string): Promise<Refusal | undefined> {
  const found = await findWithdrawal(platform.db, id);
  if (found?.status !== "approved" || !providersOf(platform).has(found.provider)) return undefined;
  const sending = await underWalletLock(platform, found.memberId, async (books) => {
    const current = await lockWithdrawal(books, found);
    const refusal = await checkPayable(platform, books, current);
    return (
      refusal ??
      moveWithdrawal(platform, books, current, "send", { checkedAt: books.now, sentAt: books.now })
    );
  });
  return isRefusal(sending) ? sending : send(platform, sending);
}

async function send(platform: Platform, withdrawal: WithdrawalRow): Promise<Refusal | undefined> {
  const { publicId: reference, channel, accountId } = withdrawal;
  const payout = {
    reference,
    channel,
    amount: netOf(withdrawal),
    ...(await readPayoutDetails(platform, accountId)),
  };
  const report = await askProvider(platform, withdrawal.provider, (provider) =>
    provider.sendPayout(payout),
  );
  if (!isRefusal(report)) return applyPayoutReport(platform, withdrawal, report);
  await noteAnswer(platform, withdrawal, causeOf(report));
  return report;
}

async function noteAnswer(
  platform: Platform,
  { id }: WithdrawalRow,
  providerAnswer: string | null,
): Promise<undefined> {
  const changed = await platform.db
    .updateTable("withdrawals")
    .set({ providerAnswer })
    .where("id", "=", id)
    .where("status", "=", "sending")
    .where("providerAnswer", "is distinct from", providerAnswer)
    .returning("id")
    .executeTakeFirst();
  if (!changed) return undefined;
  // The doubt on which a proposal rested has gone.
  if (!providerAnswer)
    await platform.db.transaction().execute((tx) => lapse(tx, closingPayout, id));
  await announce(platform, platform.db, "staff", "payments");
  return undefined;
}

/** Reads a payout back and books its outcome. One that never arrived is sent again under its own key. */
export async function checkPayout(platform: Platform, id: string): Promise<Refusal | undefined> {
  const withdrawal = await findWithdrawal(platform.db, id);
  if (!withdrawal) return refuse("withdrawal_not_found");
  if (withdrawal.status === "approved") return sendIfApproved(platform, id);
  const report = await askProvider(platform, withdrawal.provider, (provider) =>
    provider.findPayout(id),
  );
  if (isRefusal(report)) {
    await noteAnswer(platform, withdrawal, causeOf(report));
    return report;
  }
  if (report) return applyPayoutReport(platform, withdrawal, report);
  return (await maySendAgain(platform, id)) ? send(platform, withdrawal) : undefined;
}

/** Not once staff have begun to close it. They may have done so during the look-up. */
async function maySendAgain({ db }: Platform, id: string): Promise<boolean> {
  const withdrawal = await findWithdrawal(db, id);
  return withdrawal?.status === "sending" && !(await readClosing(db, withdrawal));
}

async function applyPayoutReport(
  platform: Platform,
  found: WithdrawalRow,
  report: PayoutReport,
): Promise<undefined> {
  const { provider, reference, providerId, amount, answer = null } = report;
  if (report.result === "wait") return noteAnswer(platform, found, answer);
  // Staff took it for paid, and were wrong.
  const isMistake = report.result === "fail" && found.status === "paid" && found.closedBy !== null;
  const result = isMistake ? "reverse" : report.result;
  const difference = {
    provider,
    reference,
    direction: "withdrawal",
    ours: netOf(found),
    theirs: amount,
  } as const;
  if (amount !== netOf(found)) {
    await noteAnswer(platform, found, "The provider reports another amount; see Reconciliation.");
    return recordDifference(platform, { ...difference, kind: "amount_differs" });
  }

  const retry = retryOf(`gateway:${provider}`, `payout ${reference} ${result}`, "payout", []);
  const moved = await moveMoney(platform, { memberIds: [found.memberId], retry }, async (books) => {
    const changes = {
      closingReference: providerId && foldReference(providerId),
      providerAnswer: answer,
      note: result === "confirm" ? null : wordsForPlayer(report),
    };
    const after = await moveWithdrawal(
      platform,
      books,
      await lockWithdrawal(books, found),
      result,
      changes,
    );
    return isRefusal(after) ? after : { status: after.status };
  });
  // A success that is overtaken by its own reversal is no disagreement.
  if (isRefusal(moved) && moved.data.status !== "reversed") {
    const kind = result === "confirm" ? "not_booked_here" : "missing_at_provider";
    if (result === "confirm" || moved.data.status === "paid") {
      await recordDifference(platform, { ...difference, kind });
    }
  }
  return undefined;
}

function wordsForPlayer({ isAccountAtFault }: PayoutReport): string {
  return isAccountAtFault ? NOTES.accountAtFault : NOTES.serviceAtFault;
}
