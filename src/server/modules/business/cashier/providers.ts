import type { Direction } from "#contract/admin/payment-setup";
import type { PayoutDetails } from "#contract/admin/payments";
import type { Money } from "#maths/money";
import { type Platform, perProcess } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";

/**
 * The sandbox and every real adapter stand behind this port. No call is made inside a
 * transaction. A call that throws has an unknown outcome.
 */
export interface PaymentProvider {
  name: string;
  methods: DeclaredMethod[];
  /** Needed by a provider that pays out on the `bank` channel. */
  listBanks?(): Promise<Bank[]>;
  openPayment(payment: PaymentRequest): Promise<OpenedPayment>;
  /** `paymentId` is a payment that a callback claims for the request, and is read back too. */
  readPayment(requestId: string, paymentId?: string): Promise<PaymentReport | undefined>;
  /** Sending the same reference again must never pay twice. */
  sendPayout(payout: PayoutRequest): Promise<PayoutReport>;
  findPayout(reference: string): Promise<PayoutReport | undefined>;
  /** Every payment and payout that the provider completed in a period. */
  listSettled(from: Date, until: Date): Promise<Settlement[]>;
}

/** A way to pay in or out. One that the site lacks is added at start, switched off. */
export interface DeclaredMethod {
  /** Providers that pay out on one channel declare one code, and staff choose between them. */
  code: string;
  direction: Direction;
  /** A payout on `bank` goes to a bank account, and on any other to a mobile number. */
  channel: string;
  name: string;
  /** Where the provider takes no more in one payment. */
  largest?: Money;
}

export interface Bank {
  code: string;
  name: string;
  minimum: Money | null;
  maximum: Money | null;
}

/** A page to pay on, the text of a QR code to pay, or both. */
export interface OpenedPayment {
  requestId: string;
  payUrl?: string;
  qrCode?: string;
}

export interface PaymentRequest {
  /** Our id of the deposit, which the provider's reports quote. */
  reference: string;
  channel: string;
  amount: Money;
  siteUrl: string;
  /** Where the player's browser goes afterwards. Arriving there credits nothing. */
  returnPath: string;
}

/** What a provider says about a payment, once its adapter has verified it. */
export interface PaymentReport {
  provider: string;
  reference: string;
  /** The provider's id of this payment, which is its retry key. */
  providerId: string;
  amount: Money;
  currency: string;
  result: "wait" | "pay" | "fail" | "expire";
}

export interface PayoutRequest extends PayoutDetails {
  reference: string;
  channel: string;
  /** On the `bank` channel, a code from this provider's own list. */
  bankCode: string | null;
  amount: Money;
}

export interface PayoutReport {
  provider: string;
  reference: string;
  providerId: string | null;
  amount: Money;
  /** "fail" only when it is certain that no money left. */
  result: "wait" | "confirm" | "fail" | "reverse";
  /** For staff: why it failed, or why it waits if that is not the usual delay. */
  answer?: string;
  /** The fault lies in the account that was to be paid. */
  isAccountAtFault?: boolean;
}

export interface Settlement {
  direction: Direction;
  reference: string;
  amount: Money;
}

/** An answer that settles nothing. Its message is a sentence for staff. */
export class ProviderError extends Error {}

export const MANUAL = "manual";
export const VOUCHER = "voucher";
export const BANK = "bank";

/** The payout methods that every site has. */
export const USUAL_PAYOUTS: DeclaredMethod[] = [
  { code: "gcash-payout", direction: "withdrawal", channel: "gcash", name: "GCash" },
  { code: "maya-payout", direction: "withdrawal", channel: "maya", name: "Maya" },
  { code: "bank-payout", direction: "withdrawal", channel: BANK, name: "Bank account" },
];

export const providersOf = perProcess(() => new Map<string, PaymentProvider>());

/** Turns a provider's outage into a refusal, and logs its cause. */
export async function askProvider<Answer>(
  platform: Platform,
  name: string,
  ask: (provider: PaymentProvider) => Promise<Answer>,
): Promise<Answer | Refusal> {
  const provider = providersOf(platform).get(name);
  if (!provider) return refuse("payment_has_no_provider");
  try {
    return await ask(provider);
  } catch (error) {
    platform.log.warn({ err: error, provider: name }, "A call to a payment provider failed");
    const cause =
      error instanceof ProviderError ? error.message : "It gave no answer that can be read.";
    return refuse("payment_provider_unavailable", { cause });
  }
}

/** The sentence in a refusal of `askProvider`. */
export function causeOf({ data, template }: Refusal): string {
  return String(data.cause ?? template);
}
