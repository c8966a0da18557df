import type { Generated, Selectable } from "kysely";
import type { Direction } from "#contract/admin/payment-setup";
import type { ReplyOf } from "#contract/endpoint";
import * as contract from "#contract/sandbox-payments";
import { type Money, toDecimal } from "#maths/money";
import {
  type Bank,
  checkPayment,
  type DeclaredMethod,
  findDeposit,
  type PaymentProvider,
  type PayoutReport,
  USUAL_PAYOUTS,
} from "#modules/business/cashier";
import type { Sql, Tables } from "#platform/database/sql";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";

type Payment = ReplyOf<typeof contract.readSandboxPayment>;
type Row = Selectable<Tables["sandboxPayments"]>;

declare module "#platform/database/sql" {
  interface Tables {
    sandboxPayments: {
      reference: string;
      direction: Direction;
      amount: Money;
      returnPath: Generated<string>;
      status: Generated<keyof typeof RESULTS>;
      finishedAt: Date | null;
    };
  }
}

const provider = "sandbox";
const RESULTS = { pending: "wait", paid: "pay", declined: "fail", expired: "expire" } as const;
/** A payout to an account whose number ends so fails. */
const FAILING_ENDING = "0000";

const METHODS: DeclaredMethod[] = [
  { code: "sandbox", direction: "deposit", channel: "sandbox", name: "Sandbox wallet" },
  { code: "sandbox-qrph", direction: "deposit", channel: "qrph", name: "QR Ph (sandbox)" },
  ...USUAL_PAYOUTS,
];

const BANKS: Bank[] = [
  { code: "SANDBOX", name: "Sandbox Bank", minimum: null, maximum: null },
  { code: "SANDBOX_RURAL", name: "Sandbox Rural Bank", minimum: null, maximum: null },
];

const refuse = defineRefusals({
  sandbox_payment_not_found: { status: 404, message: "The sandbox has no such payment." },
});

function find(db: Sql, direction: Direction, reference: string): Promise<Row | undefined> {
  return db
    .selectFrom("sandboxPayments")
    .selectAll()
    .where("reference", "=", reference)
    .where("direction", "=", direction)
    .executeTakeFirst();
}

function payoutReport({ reference, amount, status }: Row): PayoutReport {
  const outcome =
    status === "paid"
      ? ({ result: "confirm" } as const)
      : ({
          result: "fail",
          answer: "The sandbox declines this account.",
          isAccountAtFault: true,
        } as const);
  return {
    provider,
    reference,
    providerId: `sandbox ${reference.slice(0, 10)}`,
    amount,
    ...outcome,
  };
}

/** Stands where a payment provider would. No real money is involved. */
export function sandboxProvider({ db, clock, config }: Platform): PaymentProvider {
  const insert = db.insertInto("sandboxPayments").onConflict((conflict) => conflict.doNothing());
  return {
    name: provider,
    methods: METHODS,
    listBanks: async () => BANKS,
    async openPayment({ reference, channel, amount, siteUrl, returnPath }) {
      await insert.values({ reference, direction: "deposit", amount, returnPath }).execute();
      const payUrl = `${siteUrl}/sandbox/pay/${reference}`;
      // No bank's app can pay this code. A camera opens the sandbox's page, as the button does.
      return { requestId: reference, payUrl, qrCode: channel === "qrph" ? payUrl : undefined };
    },
    async readPayment(reference) {
      const row = await find(db, "deposit", reference);
      if (!row) return undefined;
      const { currency } = config;
      return {
        provider,
        reference,
        providerId: reference,
        amount: row.amount,
        currency,
        result: RESULTS[row.status],
      };
    },
    async sendPayout({ reference, amount, accountNumber }) {
      const status = accountNumber.endsWith(FAILING_ENDING) ? "declined" : "paid";
      await insert
        .values({ reference, direction: "withdrawal", amount, status, finishedAt: clock.now() })
        .execute();
      return payoutReport((await find(db, "withdrawal", reference)) as Row);
    },
    async findPayout(reference) {
      const row = await find(db, "withdrawal", reference);
      return row && payoutReport(row);
    },
    listSettled: (from, until) =>
      db
        .selectFrom("sandboxPayments")
        .select(["direction", "reference", "amount"])
        .where("status", "=", "paid")
        .where("finishedAt", ">=", from)
        .where("finishedAt", "<", until)
        .execute(),
  };
}

export function mountSandboxPayments(router: Router, platform: Platform): void {
  router.route(contract.readSandboxPayment, ({ params }) => readPayment(platform, params.id));
  router.route(contract.paySandboxPayment, ({ params }) =>
    finishSandboxPayment(platform, params.id, "paid"),
  );
  router.route(contract.declineSandboxPayment, ({ params }) =>
    finishSandboxPayment(platform, params.id, "declined"),
  );
  router.route(contract.expireSandboxPayment, ({ params }) =>
    finishSandboxPayment(platform, params.id, "expired"),
  );
}

/**
 * The first choice stands, except that an expired payment can still be paid, late.
 * It is reported on every call, as a provider repeats its callbacks.
 */
export async function finishSandboxPayment(
  platform: Platform,
  reference: string,
  status: Exclude<Row["status"], "pending">,
): Promise<Payment | Refusal> {
  await platform.db
    .updateTable("sandboxPayments")
    .set({ status, finishedAt: platform.clock.now() })
    .where("reference", "=", reference)
    .where("status", "in", status === "paid" ? ["pending", "expired"] : ["pending"])
    .execute();
  return (await checkPayment(platform, provider, reference)) ?? readPayment(platform, reference);
}

async function readPayment({ db }: Platform, reference: string): Promise<Payment | Refusal> {
  const row = await find(db, "deposit", reference);
  if (!row) return refuse("sandbox_payment_not_found");
  const isCancelled =
    row.status === "pending" && (await findDeposit(db, reference))?.status === "cancelled";
  return { ...row, amount: toDecimal(row.amount), status: isCancelled ? "cancelled" : row.status };
}
