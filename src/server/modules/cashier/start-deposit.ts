import { randomBytes } from "node:crypto";
import type { Deposit } from "#contract/deposits";
import { type Money, pesos } from "#maths/money";
import { type Books, memberCaller, moveMoney, readAmount, retryOf } from "#modules/ledger";
import { MINUTE, shifted } from "#platform/clock";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import type { PaymentGateway } from "./gateway.ts";
import { refuse } from "./refusals.ts";
import { findDeposit, presentDeposit } from "./store.ts";

const TIME_TO_PAY = 30 * MINUTE;

interface DepositRequest {
  memberId: bigint;
  method: string;
  amount: string;
  retryKey: string;
  siteUrl: string;
}

export async function startDeposit(
  platform: Platform,
  gateways: PaymentGateway[],
  { memberId, method, retryKey, siteUrl, ...request }: DepositRequest,
): Promise<Deposit | Refusal> {
  const gateway = gateways.find((candidate) => candidate.method === method);
  if (!gateway) return refuse("deposit_method_unknown");
  const amount = readAmount(platform, request.amount, "amount");
  if (isRefusal(amount)) return amount;

  const retry = retryOf(memberCaller(memberId), retryKey, "deposit", [method, amount]);
  const deposit = await moveMoney<Deposit>(platform, { memberIds: [memberId], retry }, (books) =>
    recordDeposit(books, memberId, gateway, amount),
  );
  if (isRefusal(deposit)) return deposit;
  return { ...deposit, payUrl: await payUrlOf(platform, gateway, deposit, siteUrl) };
}

async function recordDeposit(
  { tx, now }: Books,
  memberId: bigint,
  { method, minimum, maximum }: PaymentGateway,
  amount: Money,
): Promise<Deposit | Refusal> {
  if (amount < minimum) return refuse("deposit_below_minimum", { limit: minimum });
  if (amount > maximum) return refuse("deposit_above_maximum", { limit: maximum });
  const publicId = randomBytes(12).toString("hex");
  const times = { createdAt: now, expiresAt: shifted(now, TIME_TO_PAY) };
  const row = await tx
    .insertInto("deposits")
    .values({ publicId, memberId, method, amount, status: "pending", ...times })
    .returningAll()
    .executeTakeFirstOrThrow();
  return presentDeposit(row);
}

/** Opens the payment with the provider, unless an earlier try of this request did. */
async function payUrlOf(
  { db }: Platform,
  gateway: PaymentGateway,
  { id, amount }: Deposit,
  siteUrl: string,
): Promise<string> {
  const known = await findDeposit(db, id);
  if (known?.payUrl) return known.payUrl;

  const returnPath = `/m/voucherCenter?deposit=${id}`;
  const payment = { reference: id, amount: pesos(amount), siteUrl, returnPath };
  const { payUrl } = await gateway.openPayment(payment);
  await db.updateTable("deposits").set({ payUrl }).where("publicId", "=", id).execute();
  return payUrl;
}
