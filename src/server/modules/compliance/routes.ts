import * as staff from "#contract/admin/compliance";
import { downloadOwnData, readStatement as statementRoute } from "#contract/protection";
import { sendInboxMessage } from "#modules/inbox";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { readStatement } from "./activity.ts";
import { copyData } from "./copy-data.ts";
import { watchPayment } from "./watch-payments.ts";
import { watchIdNumber, watchPayoutAccount } from "./watch-sharing.ts";
import { listAlerts, noteAlert, readAlert } from "./work-on-alerts.ts";

const VERIFIED = {
  title: "Your identity is verified",
  body: "Thank you. There is nothing more to send.",
};
const REJECTED = {
  title: "We could not verify your identity",
  body: "[See why, and try again](/m/identity).",
};

export function mountCompliance(router: Router, platform: Platform): void {
  const { db } = platform;

  router.route(statementRoute, ({ caller, query }) =>
    readStatement(platform, caller.id, query.days),
  );
  router.raw(downloadOwnData, ({ caller }) => copyData(platform, caller.id));

  router.route(staff.listAlerts, ({ query }) => listAlerts(db, query));
  router.route(staff.readAlert, ({ params }) => readAlert(db, BigInt(params.id)));
  router.route(staff.noteAlert, ({ caller, params, body }) =>
    noteAlert(platform, caller, BigInt(params.id), body),
  );
  watchPayments(platform);
  watchIdentities(platform);
}

function watchPayments(platform: Platform): void {
  const { outbox, clock } = platform;
  outbox.consume("deposit.paid", async (tx, events) => {
    for (const { depositId, memberId, amount, at } of events) {
      await watchPayment(platform, tx, {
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
      await watchPayment(platform, tx, {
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
      for (const side of sides)
        await watchPayment(platform, tx, { ...side, amount: BigInt(amount), at: new Date(at) });
    }
  });
  outbox.consume("payout_account.saved", async (tx, events) => {
    for (const { memberId, fingerprint } of events) {
      await watchPayoutAccount(platform, tx, { memberId: BigInt(memberId), fingerprint });
    }
  });
}

function watchIdentities(platform: Platform): void {
  platform.outbox.consume("member.identified", async (tx, events) => {
    for (const { memberId } of events) await watchIdNumber(platform, tx, BigInt(memberId));
  });
  platform.outbox.consume("identity.decided", async (tx, events) => {
    for (const { memberId, isVerified } of events) {
      await sendInboxMessage(platform, tx, BigInt(memberId), isVerified ? VERIFIED : REJECTED);
    }
  });
}
