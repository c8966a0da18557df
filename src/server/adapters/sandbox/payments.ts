import type { Generated } from "kysely";
import type { ReplyOf } from "#contract/endpoint";
import * as contract from "#contract/sandbox-payments";
import { type Money, pesos, toDecimal } from "#maths/money";
import { applyPaymentReport, type PaymentGateway } from "#modules/cashier";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";

type Payment = ReplyOf<typeof contract.readSandboxPayment>;

declare module "#platform/database/sql" {
  interface Tables {
    sandboxPayments: {
      reference: string;
      amount: Money;
      returnPath: string;
      status: Generated<Payment["status"]>;
    };
  }
}

const METHOD = "sandbox";

const refuse = defineRefusals({
  sandbox_payment_not_found: { status: 404, message: "The sandbox has no such payment." },
});

/** Stands where a payment provider would. No real money is involved. */
export function sandboxGateway({ db }: Platform): PaymentGateway {
  return {
    method: METHOD,
    minimum: pesos("100"),
    maximum: pesos("50000"),
    async openPayment({ reference, amount, siteUrl, returnPath }) {
      await db
        .insertInto("sandboxPayments")
        .values({ reference, amount, returnPath })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return { payUrl: `${siteUrl}/sandbox/pay/${reference}` };
    },
  };
}

export function mountSandboxPayments(router: Router, platform: Platform): void {
  router.route(contract.readSandboxPayment, ({ params }) => findPayment(platform, params.id));

  router.route(contract.paySandboxPayment, ({ params }) =>
    finishSandboxPayment(platform, params.id, "paid"),
  );

  router.route(contract.declineSandboxPayment, ({ params }) =>
    finishSandboxPayment(platform, params.id, "declined"),
  );
}

/** The first choice stands. It is reported on every call, as a provider repeats its callbacks. */
export async function finishSandboxPayment(
  platform: Platform,
  reference: string,
  status: "paid" | "declined",
): Promise<Payment | Refusal> {
  await platform.db
    .updateTable("sandboxPayments")
    .set({ status })
    .where("reference", "=", reference)
    .where("status", "=", "pending")
    .execute();
  const payment = await findPayment(platform, reference);
  if (isRefusal(payment)) return payment;

  const applied = await applyPaymentReport(platform, {
    method: METHOD,
    reference,
    providerId: reference,
    amount: pesos(payment.amount),
    result: payment.status === "paid" ? "pay" : "fail",
  });
  return isRefusal(applied) ? applied : payment;
}

async function findPayment({ db }: Platform, reference: string): Promise<Payment | Refusal> {
  const row = await db
    .selectFrom("sandboxPayments")
    .select(["amount", "status", "returnPath"])
    .where("reference", "=", reference)
    .executeTakeFirst();
  return row ? { ...row, amount: toDecimal(row.amount) } : refuse("sandbox_payment_not_found");
}
