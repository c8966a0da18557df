import type { Dice } from "../dice.ts";
import { PHOTO } from "../forms.ts";
import { DAY, MINUTE } from "../model/calendar.ts";
import {
  credit,
  creditByHand,
  type Deposit,
  feeOn,
  mayCredit,
  refusalsOfDeposit,
} from "../model/deposits.ts";
import { cashOf, type Member } from "../model/member.ts";
import type { Model } from "../model/model.ts";
import { pesos, show, sum } from "../model/money.ts";
import { leftOf, mayPlay } from "../model/protection.ts";
import type { MethodName } from "../model/settings.ts";
import { madeAt, reason, stepKind } from "../step.ts";
import { expectFields, expectSame, listed, type World } from "../world.ts";
import { creditFromStatement } from "./credit-from-statement.ts";

const TIME_TO_PAY: Record<string, number> = { sandbox: 30 * MINUTE, transfer: 120 * MINUTE };

function chooseDeposit(dice: Dice, model: Model) {
  const member = dice.member((one) => mayPlay(model, one) && cashOf(one) < pesos(1_500));
  const limits = [...member.limits.values()].filter(({ kind }) => kind === "deposit");
  const edges = limits.map((limit) => leftOf(model, member, limit));
  const amount = dice.amount(
    ["99.99", "100", "200", "333.33", "500", "500", "1000", "1600"],
    edges,
  );
  return { member: member.name, amount };
}

function addDeposit(
  { model, step }: World,
  member: Member,
  method: MethodName,
  amount: bigint,
  id: string,
) {
  const fee = feeOn(amount, model.settings.methods[method]);
  const times = { createdAt: model.now, expiresAt: model.now + (TIME_TO_PAY[method] ?? 0) };
  const deposit: Deposit = { step, id, member, method, amount, fee, status: "pending", ...times };
  model.deposits.push(deposit);
  return deposit;
}

async function start(
  world: World,
  name: string,
  method: MethodName,
  amount: string,
): Promise<Deposit> {
  const member = world.member(name);
  const body = { method: method === "transfer" ? world.site.transferMethod : method, amount };
  const refusals = refusalsOfDeposit(world.model, member, method, pesos(amount));
  const reply = await world.askOnce<{ id: string }>(
    member,
    "POST /wps/relay/deposits",
    body,
    refusals,
  );
  const deposit = addDeposit(world, member, method, pesos(amount), reply.id);
  expectFields("A new deposit", { fee: show(deposit.fee), status: "pending" }, reply);
  return deposit;
}

/** The first choice stands, except that a payment can still be made after it has expired. */
async function finishAtProvider(
  world: World,
  deposit: Deposit,
  action: "pay" | "decline" | "expire",
) {
  await world.ask("visitor", `POST /sandbox/payments/${deposit.id}/${action}`, {});
  const isLate = deposit.atProvider === "expire" && action === "pay";
  if (deposit.atProvider && !isLate) return;
  deposit.atProvider = action;
  if (action === "pay") receive(world.model, deposit);
  else if (deposit.status === "pending")
    deposit.status = action === "decline" ? "failed" : "expired";
}

function receive(model: Model, deposit: Deposit): void {
  if (mayCredit(model, deposit)) credit(model, deposit);
  else deposit.status = "held";
}

export const deposit = stepKind({
  weight: 30,
  choose: chooseDeposit,
  async take(world, { member, amount }) {
    await finishAtProvider(world, await start(world, member, "sandbox", amount), "pay");
  },
});

export const startDeposit = stepKind({
  weight: 13,
  choose: (dice, model) => ({
    ...chooseDeposit(dice, model),
    method: dice.pick(["sandbox", "transfer", "transfer"]),
  }),
  async take(world, { member, method, amount }) {
    await start(world, member, method, amount);
  },
});

export const finishDeposit = stepKind({
  weight: 10,
  choose(dice, { deposits }) {
    const online = deposits.filter(({ method }) => method === "sandbox");
    const { step } = dice.mostly(online, ({ atProvider = "expire" }) => atProvider === "expire");
    return { deposit: step, action: dice.pick(["pay", "pay", "pay", "decline", "expire"]) };
  },
  take: (world, { deposit, action }) =>
    finishAtProvider(world, madeAt(world.model.deposits, deposit), action),
});

export const cancelDeposit = stepKind({
  weight: 11,
  choose: (dice, { deposits }) => ({
    deposit: dice.mostly(deposits, ({ status }) => status === "pending").step,
  }),
  async take(world, choices) {
    const deposit = madeAt(world.model.deposits, choices.deposit);
    await world.ask(
      deposit.member,
      `POST /wps/relay/deposits/${deposit.id}/cancel`,
      {},
      {
        payment_moved_on: deposit.status !== "pending",
      },
    );
    deposit.status = "cancelled";
  },
});

export const sendReceipt = stepKind({
  weight: 24,
  choose(dice, { deposits }) {
    const transfers = deposits.filter(({ method }) => method === "transfer");
    return { deposit: dice.mostly(transfers, ({ atProvider }) => !atProvider).step };
  },
  async take(world, choices) {
    const deposit = madeAt(world.model.deposits, choices.deposit);
    const path = `/wps/relay/deposits/${deposit.id}`;
    await world.ask(deposit.member, `PUT ${path}/receipt`, PHOTO, {
      payment_moved_on: !!deposit.atProvider,
    });
    await world.ask(deposit.member, `POST ${path}/transfer`, { reference: `BANK${deposit.step}` });
    deposit.atProvider = "pay";
    deposit.status = "review";
  },
});

function isForStaff({ status }: Deposit): boolean {
  return status === "review" || status === "held";
}

export const creditDeposit = stepKind({
  weight: 24,
  choose: (dice, { deposits }) => ({
    deposit: dice.mostly(deposits, isForStaff).step,
    staff: dice.staff(),
  }),
  async take(world, { staff, ...choices }) {
    const { model } = world;
    const deposit = madeAt(model.deposits, choices.deposit);
    if (await creditFromStatement(world, deposit, staff)) return;
    const body = {
      action: "credit",
      reference: `BANK${deposit.step}`,
      amount: show(deposit.amount),
    };
    const reply = await world.askOnce<object>(
      staff,
      `POST /admin/api/deposits/${deposit.id}/actions`,
      body,
      {
        payment_moved_on: !isForStaff(deposit),
        payment_cannot_be_credited: deposit.status === "held" && !mayCredit(model, deposit),
        payment_needs_second_person: deposit.firstApprover === staff && mayCredit(model, deposit),
      },
    );
    creditByHand(model, deposit, staff);
    expectFields("A credited deposit", { status: deposit.status }, reply);
  },
});

export const turnDownDeposit = stepKind({
  weight: 14,
  choose: (dice, { deposits }) => ({ deposit: dice.mostly(deposits, isForStaff).step }),
  async take(world, choices) {
    const deposit = madeAt(world.model.deposits, choices.deposit);
    const route = `POST /admin/api/deposits/${deposit.id}/actions`;
    await world.askOnce(
      "olga",
      route,
      { action: "claim" },
      { payment_moved_on: !isForStaff(deposit) },
    );
    const isHeld = deposit.status === "held";
    await world.askOnce("olga", route, {
      action: isHeld ? "return" : "reject",
      reason,
      reference: `BACK${deposit.step}`,
    });
    deposit.status = isHeld ? "returned" : "rejected";
  },
});

export const issueVoucher = stepKind({
  weight: 3,
  choose: (dice) => ({ amount: dice.pick(["100", "250.50", "2000"]) }),
  async take(world, { amount }) {
    const batch = { name: "Shop", amount, count: 1, validDays: 3 };
    const { id, status } = await world.askOnce<Record<string, string>>(
      "olga",
      "POST /admin/api/vouchers",
      batch,
    );
    const { model } = world;
    const recent = model.vouchers.filter(
      ({ isAlone, issuedAt }) => isAlone && issuedAt > model.now - DAY,
    );
    const total = pesos(amount) + sum(recent, (voucher) => voucher.amount);
    const isAlone = total <= pesos(model.settings.cashier.secondApproverAbove);
    expectSame("A new voucher", isAlone ? "active" : "waiting", status);
    if (!isAlone)
      await world.ask("otto", `POST /admin/api/vouchers/${id}/decision`, { approve: true, reason });

    const codes = await world.read<string>("olga", `GET /admin/api/vouchers/${id}/codes.csv`);
    const code = listed("voucher codes", /\w{4}-\w{4}-\w{4}-\w{4}/.exec(codes)?.[0]);
    model.vouchers.push({
      step: world.step,
      code,
      amount: pesos(amount),
      issuedAt: model.now,
      isAlone,
      isUsed: false,
    });
  },
});

export const redeemVoucher = stepKind({
  weight: 12,
  choose: (dice, { vouchers }) => ({
    member: dice.member().name,
    voucher: dice.mostly(vouchers, ({ isUsed }) => !isUsed).step,
  }),
  async take(world, choices) {
    const { model } = world;
    const member = world.member(choices.member);
    const voucher = madeAt(model.vouchers, choices.voucher);
    const { id } = await world.askOnce<{ id: string }>(
      member,
      "POST /wps/relay/vouchers",
      { code: voucher.code },
      {
        voucher_used: voucher.isUsed,
        voucher_expired: model.now >= voucher.issuedAt + 3 * DAY,
        ...refusalsOfDeposit(model, member, "voucher", voucher.amount),
      },
    );
    voucher.isUsed = true;
    credit(model, addDeposit(world, member, "voucher", voucher.amount, id));
  },
});
