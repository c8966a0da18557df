import { expect, test } from "vitest";
import * as cashier from "#modules/business/cashier";
import { MemberType } from "#modules/people/members";
import { hashPassword } from "#platform/passwords";
import { newPostgresDatabase } from "#test/databases";
import { siteForSuite } from "#test/site";
import { samplePhoto } from "../../src/server/adapters/sandbox/id-photos.ts";
import { demoMember } from "../../src/server/demo/demo-members.ts";
import { verifyDemoMember } from "../../src/server/demo/demo-protection.ts";
import { workOnDeposit } from "../../src/server/modules/business/cashier/deposits/work-on-deposit.ts";
import { PAYMENT_PASSWORD, TRANSFER_METHOD, walletAccount } from "./support.ts";

const site = await siteForSuite({
  env: {
    MODE: "live",
    DATABASE_URL: await newPostgresDatabase({ empty: true }),
    PUBLIC_URL: "https://play.example",
    SECRET_KEYS: "k".repeat(32),
    RATE_LIMITS: "on",
  },
});

test("in live mode with no provider, manual transfers alone take money in and out", async () => {
  const { platform } = site;
  const staff = { username: "cashier", address: "local", now: new Date(), may: () => true };
  const profile = { paymentPasswordHash: await hashPassword(PAYMENT_PASSWORD) };
  const member = await demoMember(platform, "live_player", MemberType.player, profile);
  const memberId = member.id;
  const { method } = await cashier.saveMethod(platform, staff, TRANSFER_METHOD);
  const start = (code) =>
    cashier.startDeposit(platform, { memberId, method: code, amount: "500", retryKey: code });
  for (const code of ["sandbox", "gcash"])
    expect((await start(code)).code).toBe("deposit_method_unknown");
  expect((await start(method)).data.link).toBe("/m/identity");

  await verifyDemoMember(platform, member, "Juan dela Cruz", "1234-5678");
  const own = { memberId, id: (await start(method)).id };
  await cashier.saveReceipt(platform, own, await samplePhoto("back"));
  await cashier.submitTransfer(platform, own, "LIVE 0001");
  await workOnDeposit(
    platform,
    staff,
    { id: own.id, retryKey: "credit" },
    { action: "credit", reference: "LIVE0001", amount: "500" },
  );
  await cashier.waiveTurnover(platform, staff, member, "For a test");
  const { id: accountId } = await cashier.savePayoutAccount(platform, memberId, walletAccount());
  const request = {
    memberId,
    accountId,
    amount: "200",
    paymentPassword: PAYMENT_PASSWORD,
    retryKey: "out",
  };
  const { id } = await cashier.requestWithdrawal(platform, request);
  for (const action of ["approve", "claim", "confirm"]) {
    await cashier.workOnWithdrawal(
      platform,
      staff,
      { id, retryKey: action },
      { action, reference: "LIVE 0002" },
    );
  }

  expect(await cashier.readWithdrawalOverview(platform, memberId)).toMatchObject({
    cash: "300.00",
    open: [],
  });
  expect(await site.ledgerProblems()).toEqual([]);
});
