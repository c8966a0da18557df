import { readFile } from "node:fs/promises";
import jsQR from "jsqr";
import sharp from "sharp";
import { expect, test } from "vitest";
import { expectAccessible, openPhone, visit } from "#test/browser";
import { newStaff } from "#test/staff";
import {
  act,
  changeMethod,
  PAYMENT_PASSWORD,
  payByHand,
  readyPlayer,
  setRules,
  todayOf,
} from "./support.ts";
import { siteWithXendit } from "./xendit-site.ts";

const { xendit, site, staff, callBack, poll } = await siteWithXendit();

const QUOTA = [429, "RATE_LIMIT_EXCEEDED"];
const start = (player) =>
  player.call("POST /wps/relay/deposits", { method: "qrph", amount: "750.50" });
const sentFor = (id) => xendit.calls.filter(({ body }) => body?.reference_id === id);
const approve = (who, ids, headers = {}) =>
  who.value("POST /admin/api/withdrawal-approvals", { ids }, headers);

function bankPlayer(bank, deposit = "1000") {
  const account = { method: "bank-payout", accountNumber: "0012-3456-78", ...bank };
  return readyPlayer(site, staff, { account, deposit });
}

async function decode(picture) {
  const { data, info } = await sharp(picture)
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data;
}

test("a declared method starts switched off, and cannot be set above the provider's limit", async () => {
  expect((await start(await site.newPlayer())).errorCode).toBe("deposit_method_unknown");
  expect((await changeMethod(staff, "qrph", { maximum: "50,000.01" })).message).toBe(
    "The provider takes at most ₱50,000.00 at a time.",
  );
  expect((await changeMethod(staff, "qrph", { enabled: true })).success).toBe(true);
});

test("a code that could not be opened leaves nothing pending", async () => {
  const player = await site.newPlayer();
  for (const fault of ["hang", QUOTA, [500, "SERVER_ERROR"]]) {
    xendit.failNext(fault);
    expect((await start(player)).errorCode).toBe("deposit_not_opened");
  }
  expect((await player.value("GET /wps/relay/deposits/methods")).unfinished).toEqual([]);
});

test("a code paid late is credited once, through a quota and repeated and reordered callbacks", async () => {
  const player = await site.newPlayer();
  const { id, payUrl } = (await start(player)).value;
  const request = xendit.requestFor(id);
  expect(payUrl).toBeNull();
  expect(request).toMatchObject({ channel_code: "QRPH", request_amount: 750.5 });
  expect(request.channel_properties).toEqual({});

  request.status = "EXPIRED";
  await callBack("payment_request.expiry", request);
  expect(await player.value(`GET /wps/relay/deposits/${id}`)).toMatchObject({
    status: "expired",
    qrCode: null,
  });
  request.status = "SUCCEEDED";
  xendit.failNext(QUOTA);
  expect((await callBack("payment.capture", request)).status).toBe(503);
  await Promise.all([callBack("payment.capture", request), callBack("payment.capture", request)]);
  await callBack("payment_request.expiry", { ...request, status: "EXPIRED" });

  expect(await player.balance()).toBe("750.50");
});

test("bank payouts go to Xendit only once it lists its banks, and an outage keeps the list", async () => {
  const player = await site.newPlayer();
  const banks = async () => (await player.value("GET /wps/transaction/withdraw")).banks;
  xendit.failNext(QUOTA);
  expect((await changeMethod(staff, "bank-payout", { provider: "xendit" })).status).toBe(503);
  expect(await banks()).toEqual([]);

  await changeMethod(staff, "bank-payout", { provider: "xendit" });
  xendit.failNext("drop");
  await site.platform.jobs.runNow("refresh-banks");

  expect(await banks()).toEqual([
    { code: "PH_SMALL", name: "A Small Bank" },
    { code: "PH_BPI", name: "BPI" },
  ]);
  await expect(bankPlayer({ bankCode: "PH_GCASH" })).rejects.toThrow(
    "Choose a bank from the list.",
  );
});

test.each([
  ["hang", 1],
  [QUOTA, 2],
  [[500, "SERVER_ERROR"], 2],
])("a bank payout that meets %j is paid once", async (fault, sendings) => {
  const player = await bankPlayer({ bankCode: "PH_BPI", bankName: "Not this" });
  const { id, destination } = (await player.withdraw("800")).value;
  xendit.failNext(fault);
  await act(staff, "withdrawals", id, "approve");
  await poll();
  const payout = Object.assign(xendit.payouts.get(id), { status: "SUCCEEDED" });
  await Promise.all([callBack("payout.succeeded", payout), callBack("payout.succeeded", payout)]);
  await callBack("payout.failed", { ...payout, status: "FAILED" });

  expect(destination).toBe("BPI ••5678");
  expect(sentFor(id).map(({ headers }) => headers["idempotency-key"])).toEqual(
    Array(sendings).fill(id),
  );
  expect(payout).toMatchObject({
    channel_code: "PH_BPI",
    channel_properties: { account_number: "0012345678" },
    amount: 800,
  });
  expect(await player.wallet()).toMatchObject({ cash: "200.00", held: "0.00" });
});

test("the day's codes and payouts reconcile with Xendit's paged list", async () => {
  await staff.value("POST /admin/api/reconciliation", { day: todayOf(site) });
  const { list } = await staff.value("GET /admin/api/reconciliation");
  expect(list.find(({ provider }) => provider === "xendit")).toMatchObject({
    compared: 4,
    differences: 0,
  });
});

test("a typed bank, an amount that a bank does not take and a bank that left the list are paid by hand", async () => {
  const typed = await bankPlayer({ bankName: "BPI" });
  const small = await bankPlayer({ bankCode: "PH_SMALL" });
  const withdrawals = [await typed.withdraw("300"), await small.withdraw("500.01")];
  xendit.banks.pop();
  await site.platform.jobs.runNow("refresh-banks");
  withdrawals.push(await small.withdraw("100"));

  for (const { value } of withdrawals) {
    expect((await payByHand(staff, value.id)).value).toEqual({ status: "paid" });
    expect(sentFor(value.id)).toEqual([]);
  }
});

test("approving several asks the rule of each, reports each, and sends each once", async () => {
  await setRules(site, { secondApproverAbove: "1500.00" });
  const [small, large] = [
    await bankPlayer({ bankCode: "PH_BPI" }),
    await bankPlayer({ bankCode: "PH_BPI" }, "2000"),
  ];
  const ids = [];
  for (const [player, amount] of [
    [small, "200"],
    [small, "300"],
    [large, "1600"],
  ]) {
    ids.push((await player.withdraw(amount)).value.id);
  }
  await small.value(`POST /wps/transaction/withdraw/${ids[1]}/cancel`);
  const waiting = async (who) => (await who.value("GET /admin/api/withdrawal-approvals")).list;
  expect(await waiting(staff)).toMatchObject([
    {
      id: ids[0],
      warnings: expect.arrayContaining([expect.stringContaining("same payout account")]),
    },
    { id: ids[2] },
  ]);

  const key = { "idempotency-key": "one-selection" };
  const first = await approve(staff, [...ids, ids[0], "unknown"], key);
  expect(first.list.map(({ status, refusal }) => status ?? refusal.errorCode)).toEqual([
    "approved",
    "payment_moved_on",
    "escalated",
    "withdrawal_not_found",
  ]);
  expect(await approve(staff, [...ids, "unknown"], key)).toEqual(first);
  expect(await waiting(staff)).toEqual([]);
  expect((await approve(staff, [ids[2]])).list[0].refusal.errorCode).toBe(
    "payment_needs_second_person",
  );
  expect((await approve(await newStaff(site, "cashier"), [ids[2]])).list[0].status).toBe(
    "approved",
  );

  await expect.poll(() => ids.map((id) => sentFor(id).length)).toEqual([1, 0, 1]);
});

test("on a phone, the code on the screen and the saved picture are Xendit's, and a bank is picked from its list", async () => {
  const player = await readyPlayer(site, staff);
  const { page, errors } = await openPhone(site, { player, width: 320, reducedMotion: "reduce" });
  await visit(page, "/m/voucherCenter?method=qrph");
  await page.getByRole("textbox", { name: "Amount" }).fill("500");
  await page.getByRole("button", { name: "Deposit ₱500.00" }).click();
  const onScreen = await page.getByRole("img", { name: "The QR code to pay" }).screenshot();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Save the QR code" }).click(),
  ]);
  const request = xendit.requestFor(new URL(page.url()).searchParams.get("deposit"));

  expect(await decode(onScreen)).toBe(request.actions[0].value);
  expect(await decode(await readFile(await download.path()))).toBe(request.actions[0].value);
  await expectAccessible(page);
  await callBack("payment.capture", Object.assign(request, { status: "SUCCEEDED" }));
  await page.getByRole("heading", { name: "Deposit received" }).waitFor();

  await visit(page, "/m/withdraw/accounts");
  await page.getByText("Bank account", { exact: true }).click();
  await page.getByRole("combobox", { name: "Bank" }).selectOption("Another bank");
  await page.getByLabel("Name of the bank").fill("Changed my mind");
  await page.getByRole("combobox", { name: "Bank" }).selectOption("BPI");
  await page.getByLabel("Account number").fill("9988776655");
  await page.getByLabel("Payment password").fill(PAYMENT_PASSWORD);
  await page.getByRole("button", { name: "Save account" }).click();
  await page.getByText("Account saved").waitFor();
  const { accounts } = await player.value("GET /wps/transaction/withdraw");
  expect(accounts.at(-1)).toMatchObject({ name: "BPI", lastDigits: "6655" });
  expect(errors).toEqual([]);
});
