import { randomInt } from "node:crypto";
import { saveSettings } from "#modules/base/settings";
import { cashierSettings } from "#modules/business/cashier";
import { hashPassword } from "#platform/passwords";
import { verifyIdentity } from "#test/identity";
import { samplePhoto } from "../../src/server/adapters/sandbox/id-photos.ts";

export const PAYMENT_PASSWORD = "246810";
const paymentPasswordHash = await hashPassword(PAYMENT_PASSWORD);

export const HOUR = 3_600_000;

export function walletAccount(changes = {}) {
  return {
    method: "gcash-payout",
    accountNumber: `0917${randomInt(100, 999)}${randomInt(1_001, 9_999)}`,
    holderName: "Juan dela Cruz",
    paymentPassword: PAYMENT_PASSWORD,
    ...changes,
  };
}

export async function givePaymentPassword(site, player) {
  const member = site.db.updateTable("members").where("username", "=", player.username);
  await member.set({ paymentPasswordHash }).execute();
}

export async function waive(staff, player) {
  const { id } = await player.value("GET /wps/member/info");
  await staff.value(`POST /admin/api/players/${id}/turnover/waive`, { reason: "For a test" });
}

/** A verified player with a payment password, a saved wallet and cash that is free to leave. */
export async function readyPlayer(
  site,
  staff,
  { deposit = "1000", waived = true, account = {}, registration = {}, ...identity } = {},
) {
  const player = await site.newPlayer({ deposit, ...registration });
  await verifyIdentity(site, player, { staff, ...identity });
  await givePaymentPassword(site, player);
  const { id: accountId } = await player.value("POST /wps/member/bankCard", walletAccount(account));
  if (waived) await waive(staff, player);
  return {
    ...player,
    accountId,
    withdraw: (amount: string, headers = {}, tab = player) =>
      tab.call(
        "POST /wps/transaction/withdraw",
        { accountId, amount, paymentPassword: PAYMENT_PASSWORD },
        headers,
      ),
    statusOf: async (id: string) =>
      (await player.value(`GET /wps/transaction/withdraw/${id}`)).status,
    wallet: () => player.value("GET /wps/wallets/gcs"),
  };
}

export function act(staff, queue: string, id: string, action: string, more = {}) {
  return staff.call(`POST /admin/api/${queue}/${id}/actions`, { action, ...more });
}

export async function payByHand(staff, id: string, reference = `BANK${randomInt(1e9)}`) {
  await act(staff, "withdrawals", id, "approve");
  await act(staff, "withdrawals", id, "claim");
  return act(staff, "withdrawals", id, "confirm", { reference });
}

export function setRules(site, changes = {}) {
  return saveSettings(site.platform, cashierSettings, {
    ...cashierSettings.defaults(),
    ...changes,
  });
}

export async function changeMethod(staff, code: string, changes) {
  const { list } = await staff.value("GET /admin/api/payment-methods");
  return staff.call("PUT /admin/api/payment-methods", {
    ...list.find(({ method }) => method === code),
    ...changes,
  });
}

export const TRANSFER_METHOD = {
  name: "Bank transfer",
  enabled: true,
  provider: "manual",
  minimum: "100",
  maximum: "100,000",
  feeBasisPoints: 0,
  feeFixed: "",
  payee: { institution: "Test Bank", name: "Test Operator", number: "0012 3456 78", qrUrl: null },
  version: 0,
};

export async function addTransferMethod(staff, changes = {}): Promise<string> {
  const { method } = await staff.value("PUT /admin/api/payment-methods", {
    ...TRANSFER_METHOD,
    ...changes,
  });
  return method;
}

export async function uploadReceipt(site, player, id: string, body?: Uint8Array) {
  const response = await fetch(`${site.url}/wps/relay/deposits/${id}/receipt`, {
    method: "PUT",
    headers: {
      authorization: `Bearer ${player.session.token}`,
      "content-type": "application/octet-stream",
    },
    body: body ?? (await samplePhoto("back")),
  });
  return response.json();
}

/** Takes a manual deposit as far as the cashier's queue, and gives its id. */
export async function transfer(site, player, method: string, amount: string, reference: string) {
  const { id } = await player.value("POST /wps/relay/deposits", { method, amount });
  await uploadReceipt(site, player, id);
  await player.value(`POST /wps/relay/deposits/${id}/transfer`, { reference });
  return id;
}

export async function newVoucherCodes(staff, amount: string, count = 1) {
  const { id } = await staff.value("POST /admin/api/vouchers", {
    name: "Shop",
    amount,
    count,
    validDays: 1,
  });
  const csv = await (await staff.fetch(`GET /admin/api/vouchers/${id}/codes.csv`)).text();
  return { id, codes: csv.match(/\w{4}-\w{4}-\w{4}-\w{4}/g) };
}

export function todayOf(site): string {
  return site.clock.now().toLocaleDateString("sv-SE", { timeZone: "Asia/Manila" });
}
