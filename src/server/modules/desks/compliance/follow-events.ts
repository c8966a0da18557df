import { phrase } from "#maths/phrases";
import { sendInboxMessage } from "#modules/people/inbox";
import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Payment } from "./store.ts";
import { watchPayment } from "./watch-payments.ts";
import { watchIdNumber, watchPayoutAccount } from "./watch-sharing.ts";
import { watchTotals } from "./watch-totals.ts";

const VERIFIED = {
  title: phrase("Your identity is verified"),
  body: phrase("Thank you. There is nothing more to send."),
};
const REJECTED = {
  title: phrase("We could not verify your identity"),
  body: phrase("[See why, and try again](/m/identity)."),
};

async function watch(platform: Platform, tx: Tx, payment: Payment): Promise<void> {
  await watchPayment(platform, tx, payment);
  await watchTotals(platform, tx, payment.memberId);
}

export function followPayments(platform: Platform): void {
  const { outbox, clock } = platform;
  outbox.consume("deposit.paid", async (tx, events) => {
    for (const { depositId, memberId, amount, at } of events) {
      await watch(platform, tx, {
        reference: `deposit ${depositId}`,
        memberId: BigInt(memberId),
        direction: "deposit",
        amount: BigInt(amount),
        at: new Date(at),
      });
    }
  });
  outbox.consume("withdrawal.requested", async (tx, events) => {
    for (const { withdrawalId, memberId, amount } of events) {
      await watch(platform, tx, {
        reference: `withdrawal ${withdrawalId}`,
        memberId: BigInt(memberId),
        direction: "withdrawal",
        amount: BigInt(amount),
        at: clock.now(),
      });
    }
  });
  outbox.consume("transfer.sent", async (tx, events) => {
    for (const { transferId, senderId, receiverId, amount, at } of events) {
      const sides = [
        {
          reference: `transfer ${transferId} out`,
          memberId: BigInt(senderId),
          direction: "withdrawal",
        },
        {
          reference: `transfer ${transferId} in`,
          memberId: BigInt(receiverId),
          direction: "deposit",
        },
      ] as const;
      for (const side of sides) {
        await watch(platform, tx, { ...side, amount: BigInt(amount), at: new Date(at) });
      }
    }
  });
  outbox.consume("payout_account.saved", async (tx, events) => {
    for (const { memberId, fingerprint } of events) {
      await watchPayoutAccount(platform, tx, { memberId: BigInt(memberId), fingerprint });
      await watchTotals(platform, tx, BigInt(memberId));
    }
  });
}

export function followIdentities(platform: Platform): void {
  platform.outbox.consume("member.identified", async (tx, events) => {
    for (const { memberId } of events) {
      await watchIdNumber(platform, tx, BigInt(memberId));
      await watchTotals(platform, tx, BigInt(memberId));
    }
  });
  platform.outbox.consume("identity.decided", async (tx, events) => {
    for (const { memberId, isVerified } of events) {
      await sendInboxMessage(platform, tx, BigInt(memberId), isVerified ? VERIFIED : REJECTED);
    }
  });
}
