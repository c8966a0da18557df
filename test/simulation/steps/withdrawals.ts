import { PAYMENT_PASSWORD } from "../forms.ts";
import { DAY } from "../model/calendar.ts";
import { feeOn } from "../model/deposits.ts";
import { cashOf } from "../model/member.ts";
import type { Model, Refusals, Staff } from "../model/model.ts";
import { pesos, show, sum } from "../model/money.ts";
import { mayPlay } from "../model/protection.ts";
import { takeOut } from "../model/staked-once.ts";
import {
  awaitsApproval,
  giveBack,
  isBlocked,
  isOpen,
  isWayOut,
  refusalsOfWithdrawal,
  sentSince,
  usableAccountsOf,
  type Withdrawal,
  withdrawableOf,
} from "../model/withdrawals.ts";
import { madeAt, reason, stepKind } from "../step.ts";
import { expectFields, type World } from "../world.ts";

export const withdraw = stepKind({
  weight: 26,
  choose(dice, model) {
    const able = model.members.filter((one) => withdrawableOf(model, one) >= pesos(100));
    const barred = able.filter((one) => !mayPlay(model, one));
    const member =
      barred.length > 0 && dice.chance(50)
        ? dice.pick(barred)
        : dice.member((one) => able.includes(one));
    const account = dice.mostly(member.accounts, (one) => usableAccountsOf(member).includes(one));
    const amount = dice.amount(
      ["90", "100", "100", "150.50", "400"],
      [withdrawableOf(model, member), cashOf(member)],
    );
    return { member: member.name, account: account.step, amount };
  },
  async take(world, choices) {
    const { model, step } = world;
    const member = world.member(choices.member);
    const account = madeAt(member.accounts, choices.account);
    const amount = pesos(choices.amount);
    const body = {
      accountId: account.id,
      amount: choices.amount,
      paymentPassword: PAYMENT_PASSWORD,
    };
    const refusals = refusalsOfWithdrawal(model, member, account, amount);
    const reply = await world.askOnce<{ id: string }>(
      member,
      "POST /wps/transaction/withdraw",
      body,
      refusals,
    );

    const fee = isWayOut(model, member, amount)
      ? 0n
      : feeOn(amount, model.settings.methods[account.method]);
    expectFields(
      "A new withdrawal",
      { fee: show(fee), net: show(amount - fee), status: "requested" },
      reply,
    );
    const released = takeOut(member, amount);
    model.withdrawals.push({
      step,
      id: reply.id,
      member,
      account,
      amount,
      released,
      at: model.now,
      status: "requested",
    });
  },
});

function isByHand({ account }: Withdrawal): boolean {
  return account.method === "gcash-payout";
}

function act(world: World, staff: Staff, { id }: Withdrawal, action: string, refusals: Refusals) {
  const body = { action, reason, reference: id };
  return world.askOnce(staff, `POST /admin/api/withdrawals/${id}/actions`, body, refusals);
}

export const cancelWithdrawal = stepKind({
  weight: 12,
  choose: (dice, { withdrawals }) => ({
    withdrawal: dice.mostly(withdrawals, awaitsApproval).step,
  }),
  async take(world, choices) {
    const withdrawal = madeAt(world.model.withdrawals, choices.withdrawal);
    await world.askOnce(
      withdrawal.member,
      `POST /wps/transaction/withdraw/${withdrawal.id}/cancel`,
      {},
      {
        withdrawal_not_cancellable:
          !awaitsApproval(withdrawal) || !world.model.settings.cashier.mayCancel,
      },
    );
    giveBack(withdrawal, "cancelled");
  },
});

/** The player's withdrawals from 24 hours before it count together. */
function needsSecondPerson(model: Model, { member, at, status }: Withdrawal): boolean {
  const total = sum(sentSince(model, member, at - DAY), ({ amount }) => amount);
  return status === "requested" && total > pesos(model.settings.cashier.secondApproverAbove);
}

export const approveWithdrawal = stepKind({
  weight: 24,
  choose: (dice, { withdrawals }) => ({
    withdrawal: dice.mostly(withdrawals, awaitsApproval).step,
    staff: dice.staff(),
  }),
  async take(world, { staff, ...choices }) {
    const { model } = world;
    const withdrawal = madeAt(model.withdrawals, choices.withdrawal);
    await act(world, staff, withdrawal, "approve", {
      payment_player_blocked: isBlocked(model, withdrawal),
      payment_moved_on: !awaitsApproval(withdrawal),
      payment_needs_second_person: withdrawal.firstApprover === staff,
    });
    if (needsSecondPerson(model, withdrawal))
      Object.assign(withdrawal, { status: "escalated", firstApprover: staff });
    else if (isByHand(withdrawal)) withdrawal.status = "approved";
    else if (withdrawal.account.isFaulty) giveBack(withdrawal, "failed");
    else withdrawal.status = "paid";
  },
});

export const claimWithdrawal = stepKind({
  weight: 24,
  choose: (dice, { withdrawals }) => ({
    withdrawal: dice.mostly(withdrawals, ({ status }) => status === "approved").step,
    staff: dice.staff(),
  }),
  async take(world, { staff, ...choices }) {
    const withdrawal = madeAt(world.model.withdrawals, choices.withdrawal);
    await act(world, staff, withdrawal, "claim", {
      payment_not_by_hand: !isByHand(withdrawal),
      payment_claimed: (withdrawal.claimant ?? staff) !== staff,
      payment_player_blocked: isBlocked(world.model, withdrawal),
      payment_moved_on: withdrawal.status !== "approved",
    });
    Object.assign(withdrawal, { status: "sending", claimant: staff });
  },
});

export const payWithdrawal = stepKind({
  weight: 24,
  choose(dice, { withdrawals }) {
    const { step, claimant } = dice.mostly(withdrawals, ({ status }) => status === "sending");
    const staff = claimant && dice.chance(80) ? claimant : dice.staff();
    return { withdrawal: step, staff, hasArrived: dice.chance(80) };
  },
  async take(world, { staff, hasArrived, ...choices }) {
    const withdrawal = madeAt(world.model.withdrawals, choices.withdrawal);
    await act(world, staff, withdrawal, hasArrived ? "confirm" : "fail", {
      // The sandbox answers at once, so none of its payouts is ever in doubt.
      payment_moved_on: !isByHand(withdrawal),
      payment_not_claimed: !withdrawal.claimant,
      payment_claimed: withdrawal.claimant !== staff,
    });
    if (hasArrived) Object.assign(withdrawal, { status: "paid", claimant: undefined });
    else giveBack(withdrawal, "failed");
  },
});

export const rejectWithdrawal = stepKind({
  weight: 7,
  choose: (dice, { withdrawals }) => ({ withdrawal: dice.mostly(withdrawals, isOpen).step }),
  async take(world, choices) {
    const withdrawal = madeAt(world.model.withdrawals, choices.withdrawal);
    await act(world, "olga", withdrawal, "reject", {
      payment_moved_on: !awaitsApproval(withdrawal) && withdrawal.status !== "approved",
    });
    giveBack(withdrawal, "rejected");
  },
});

export const reverseWithdrawal = stepKind({
  weight: 8,
  choose: (dice, { withdrawals }) => ({
    withdrawal: dice.mostly(withdrawals, (one) => one.status === "paid" && isByHand(one)).step,
  }),
  async take(world, choices) {
    const withdrawal = madeAt(world.model.withdrawals, choices.withdrawal);
    await act(world, "olga", withdrawal, "reverse", {
      payment_not_by_hand: !isByHand(withdrawal),
      payment_moved_on: withdrawal.status !== "paid",
    });
    giveBack(withdrawal, "reversed");
  },
});

export const releaseWithdrawal = stepKind({
  weight: 40,
  choose: (dice, { withdrawals }) => ({
    withdrawal: dice.mostly(withdrawals, (one) => one.member.isRestricted && isOpen(one)).step,
  }),
  async take(world, choices) {
    const withdrawal = madeAt(world.model.withdrawals, choices.withdrawal);
    const { id, member, status, isReleasedByCompliance } = withdrawal;
    const isUnsent = awaitsApproval(withdrawal) || status === "approved";
    await world.ask(
      "olga",
      `POST /admin/api/restricted/withdrawals/${id}/release`,
      { reason },
      {
        withdrawal_not_with_compliance:
          !member.isRestricted || !isUnsent || !!isReleasedByCompliance,
      },
    );
    withdrawal.isReleasedByCompliance = true;
  },
});

export const saveAccount = stepKind({
  weight: 4,
  choose: (dice, { members }) => ({
    member: dice.mostly(members, (one) => !one.isVerified || dice.chance(15)).name,
    method: dice.pick(["gcash-payout", "maya-payout", "maya-payout"]),
    isFaulty: dice.chance(25),
    isBorrowed: dice.chance(25),
  }),
  async take(world, { method, isFaulty, isBorrowed, ...choices }) {
    const { model, step } = world;
    const member = world.member(choices.member);
    const holder = isBorrowed ? "Somebody Else" : member.legalName;
    const serial = model.members.flatMap(({ accounts }) => accounts).length;
    const accountNumber = `0917${100 + serial}${isFaulty ? "0000" : "4321"}`;
    const body = { method, accountNumber, holderName: holder, paymentPassword: PAYMENT_PASSWORD };
    const { id } = await world.ask<{ id: string }>(member, "POST /wps/member/bankCard", body, {
      identity_rejected: !member.isVerified,
      payout_account_name: isBorrowed,
      payout_account_limit: usableAccountsOf(member).length >= 5,
    });
    member.accounts.push({ step, id, method, holder, isFaulty, isRemoved: false });
    member.accountAddedAt = model.now;
  },
});

export const removeAccount = stepKind({
  weight: 4,
  choose(dice) {
    const member = dice.member((one) => usableAccountsOf(one).length > 1);
    return { member: member.name, account: dice.pick(usableAccountsOf(member)).step };
  },
  async take(world, choices) {
    const member = world.member(choices.member);
    const account = madeAt(member.accounts, choices.account);
    await world.ask(member, `DELETE /wps/member/bankCard/${account.id}`, {});
    account.isRemoved = true;
  },
});

export const waiveTurnover = stepKind({
  weight: 3,
  choose: (dice) => ({ member: dice.member().name }),
  async take(world, choices) {
    const member = world.member(choices.member);
    await world.ask("olga", `POST ${world.playerPath(member)}/turnover/waive`, { reason });
    member.owing = [];
  },
});
