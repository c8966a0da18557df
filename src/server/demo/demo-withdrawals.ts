import type { WithdrawalAction } from "#contract/admin/payments";
import { pesos } from "#maths/money";
import {
  applyPaymentReport,
  readWithdrawalOverview,
  reconcileDay,
  requestWithdrawal,
  savePayoutAccount,
  waiveTurnover,
  workOnWithdrawal,
} from "#modules/business/cashier";
import { findCurrentCheck } from "#modules/people/identity";
import { type Member, MemberType, updateMember } from "#modules/people/members";
import { importList } from "#modules/people/protection";
import { playRound } from "#modules/products/house-games";
import { dayOf } from "#platform/calendar";
import { DAY, HOUR, shifted } from "#platform/clock";
import { hashPassword } from "#platform/passwords";
import type { Platform } from "#platform/platform";
import { payDemoDeposit, startDemoDeposit } from "./demo-deposit.ts";
import { demoMember } from "./demo-members.ts";
import { verifyDemoMember } from "./demo-protection.ts";
import { accepted, at, type DemoStep, demoAuthor } from "./demo-step.ts";

type Story = [hoursAgo: number, amount: string, ...actions: WithdrawalAction["action"][]];

const PAID = ["approve", "claim", "confirm"] as const;
const PAYMENT_PASSWORD = "246810";

const PAYEES: {
  name: string;
  method: string;
  accountNumber: string;
  deposit: string;
  withdrawals: Story[];
}[] = [
  {
    name: "GCash",
    method: "gcash-payout",
    accountNumber: "09175550141",
    deposit: "12000",
    withdrawals: [
      [220, "2500", ...PAID],
      [100, "1800", ...PAID],
      [30, "3000", ...PAID],
      [3, "1500", "approve"],
      [1, "800"],
    ],
  },
  {
    name: "Maya",
    method: "maya-payout",
    accountNumber: "09185550142",
    deposit: "9000",
    withdrawals: [
      [150, "2000", "approve"],
      [60, "3200", "approve"],
      [2, "1200"],
    ],
  },
  {
    name: "Bank",
    method: "bank-payout",
    accountNumber: "000011113333",
    deposit: "30000",
    withdrawals: [[4, "55000", "approve"]],
  },
];

/** Paid withdrawals, one at each step of the queue, a payment on hold and a difference. */
export const demoWithdrawals: DemoStep = {
  name: "the withdrawals and reconciliation",
  async run(platform) {
    const now = platform.clock.now();
    const requests = [];
    for (const payee of PAYEES) {
      if (platform.background.stopping.aborted) return;
      const ids = await prepare(at(platform, shifted(now, -10 * DAY)), payee);
      requests.push(...payee.withdrawals.map((story) => ({ ...ids, story, hoursAgo: story[0] })));
    }
    // The queue lists withdrawals in the order of their making, which must be oldest first.
    requests.sort((first, second) => second.hoursAgo - first.hoursAgo);
    for (const { memberId, accountId, story, hoursAgo } of requests) {
      await withdraw(at(platform, shifted(now, -hoursAgo * HOUR)), memberId, accountId, story);
    }
    await withdrawAsListedPerson(platform);
    await misreport(platform);
  },
};

/** A paid withdrawal for the `demo` login, whose visitor then chooses their own payment password. */
export const demoLoginWithdrawal: DemoStep = {
  name: "the demo player's withdrawal",
  async run(platform) {
    const member = await demoMember(platform, "demo");
    const isInUse = member.paymentPasswordHash || (await findCurrentCheck(platform.db, member.id));
    if (isInUse) return;

    const story: Story = [20, "300", "approve"];
    const earlier = at(platform, shifted(platform.clock.now(), -story[0] * HOUR));
    const account = { method: "bank-payout", bankCode: "SANDBOX", accountNumber: "000055550123" };
    await verifyDemoMember(earlier, member, "Demo Player", account.accountNumber);
    await putPaymentPassword(platform, member, await hashPassword(PAYMENT_PASSWORD));
    try {
      const accountId = await clearTheWay(earlier, member, {
        ...account,
        holderName: "Demo Player",
      });
      await withdraw(earlier, member.id, accountId, story);
    } finally {
      await putPaymentPassword(platform, member, null);
    }
  },
};

/** Written directly, because clearing it as staff do would pause the visitor's withdrawals. */
async function putPaymentPassword(
  platform: Platform,
  { id }: Member,
  paymentPasswordHash: string | null,
): Promise<void> {
  await updateMember(platform, platform.db, id, { paymentPasswordHash });
}

async function prepare(
  platform: Platform,
  { name, method, accountNumber, ...payee }: (typeof PAYEES)[number],
): Promise<{ memberId: bigint; accountId: string }> {
  const holderName = `Demo ${name} Payee`;
  const profile = { paymentPasswordHash: await hashPassword(PAYMENT_PASSWORD) };
  const member = await demoMember(
    platform,
    `demo_${name.toLowerCase()}`,
    MemberType.player,
    profile,
  );
  const memberId = member.id;
  await verifyDemoMember(platform, member, holderName, accountNumber);
  for (const retryKey of ["demo first", "demo second"]) {
    await payDemoDeposit(platform, { memberId, amount: payee.deposit, retryKey });
  }
  const play = { gameId: "dice", stake: "1000", bet: { over: 50 } };
  accepted(await playRound(platform, { memberId, sessionId: null }, play, "demo round"));
  const accountId = await clearTheWay(platform, member, { method, accountNumber, holderName });
  return { memberId, accountId };
}

/** Waives the staked-once condition, and gives the id of a saved payout account. */
async function clearTheWay(
  platform: Platform,
  member: Member,
  details: { method: string; bankCode?: string; accountNumber: string; holderName: string },
): Promise<string> {
  const reason = "Demo: waived to keep the demo data short";
  await waiveTurnover(platform, demoAuthor(platform), member, reason);

  const account = { ...details, bankName: "Demo Bank", paymentPassword: PAYMENT_PASSWORD };
  const [saved] = (await readWithdrawalOverview(platform, member.id)).accounts;
  return (saved ?? accepted(await savePayoutAccount(platform, member.id, account))).id;
}

async function withdraw(
  platform: Platform,
  memberId: bigint,
  accountId: string,
  [hoursAgo, amount, ...actions]: Story,
): Promise<void> {
  const request = {
    memberId,
    accountId,
    amount,
    paymentPassword: PAYMENT_PASSWORD,
    retryKey: `demo withdrawal ${hoursAgo}`,
  };
  const { id } = accepted(await requestWithdrawal(platform, request));
  const cashier = { ...demoAuthor(platform), may: () => true };
  for (const action of actions) {
    const step = { action, reference: `DEMO ${id.slice(0, 8)}` } as WithdrawalAction;
    accepted(await workOnWithdrawal(platform, cashier, { id, retryKey: `${id} ${action}` }, step));
  }
}

/** A player who turns out to be on the restricted list, and whose withdrawal waits for compliance. */
async function withdrawAsListedPerson(platform: Platform): Promise<void> {
  const payee = {
    name: "Listed",
    method: "gcash-payout",
    accountNumber: "09175550144",
    deposit: "1000",
    withdrawals: [],
  };
  const { memberId, accountId } = await prepare(platform, payee);
  await withdraw(platform, memberId, accountId, [0, "500"]);
  const list = `Name,ID number,Reference\nDemo Barred Alias,${payee.accountNumber},DEMO-3`;
  accepted(
    await importList(platform, demoAuthor(platform), Buffer.from(list), {
      list: "restricted",
      mode: "add",
    }),
  );
}

/** A report that the sandbox itself never made: held for its amount, then found out by reconciliation. */
async function misreport(platform: Platform): Promise<void> {
  const { clock, config } = platform;
  const { id: memberId } = await demoMember(platform, "demo_short");
  const reference = await startDemoDeposit(platform, {
    memberId,
    amount: "1000",
    retryKey: "demo short",
  });
  const report = {
    provider: "sandbox",
    reference,
    providerId: `demo ${reference}`,
    currency: config.currency,
  };
  accepted(await applyPaymentReport(platform, { ...report, amount: pesos("100"), result: "pay" }));
  accepted(await reconcileDay(platform, dayOf(clock.now(), config.timeZone)));
}
