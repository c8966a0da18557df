import type { Money } from "#maths/money";

/** A payment provider. The sandbox and every real adapter stand behind this port. */
export interface PaymentGateway {
  method: string;
  minimum: Money;
  maximum: Money;
  /** Asks the provider for a page to pay on. It is never called inside a transaction. */
  openPayment(payment: PaymentRequest): Promise<{ payUrl: string }>;
}

export interface PaymentRequest {
  /** Our id of the deposit, which the provider's reports quote. */
  reference: string;
  amount: Money;
  siteUrl: string;
  /** Where the player's browser goes afterwards. Arriving there credits nothing. */
  returnPath: string;
}

/** What a provider says about a payment, once its adapter has verified the message. */
export interface PaymentReport {
  method: string;
  reference: string;
  /** The provider's id of this message, which is its retry key. */
  providerId: string;
  amount: Money;
  result: "pay" | "fail";
}
