import { expect, test } from "vitest";
import { expectAccessible, expectText, openPhone, visit } from "#test/browser";
import { siteForSuite } from "#test/site";
import { newStaff, openDesk } from "#test/staff";
import { samplePhoto } from "../../src/server/adapters/sandbox/id-photos.ts";
import { addTransferMethod, givePaymentPassword, PAYMENT_PASSWORD } from "./support.ts";

const site = await siteForSuite();
const staff = await newStaff(site);
await addTransferMethod(staff);

const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
const follow = (page, name) => page.locator("main").getByRole("link", { name }).first().click();
const sees = (page, name) => page.getByRole("heading", { name }).waitFor();
const openFirstRow = (desk) => desk.locator("tbody button").first().click();

async function confirm(desk, name: string) {
  await desk.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  await desk.getByRole("dialog").waitFor({ state: "detached" });
}

test("a player deposits, is verified, plays and is paid, with staff at each step", {
  timeout: 240_000,
}, async () => {
  const player = await site.newPlayer();
  await givePaymentPassword(site, player);
  const { page, errors } = await openPhone(site, { player, width: 320, reducedMotion: "reduce" });
  const { page: desk } = await openDesk(site, staff);

  await visit(page, "/m/voucherCenter");
  await page.getByRole("radio", { name: /Bank transfer/ }).check();
  await page.getByRole("textbox", { name: "Amount" }).fill("P500");
  await press(page, "Deposit ₱500.00");
  await sees(page, "Send exactly ₱500.00");
  await page.getByLabel("Reference number").fill("7001 234 567890");
  await page.getByLabel("Add the receipt").setInputFiles({
    name: "receipt.webp",
    mimeType: "image/webp",
    buffer: await samplePhoto("back"),
  });
  await page.getByText("Receipt added").waitFor();
  await expectAccessible(page);
  await press(page, "I have paid");
  await sees(page, "A cashier is checking it");

  await visit(desk, "/admin/deposits");
  await openFirstRow(desk);
  await press(desk, "Credit");
  await confirm(desk, "Credit");
  await sees(page, "Deposit received");

  await visit(page, "/m/withdraw");
  await follow(page, /^Identity check/);
  await press(page, "Demo: use sample photos");
  await page.getByTestId("photo-selfie").getByText("Uploaded").waitFor();
  await page.getByLabel("Legal name").fill("Juan dela Cruz");
  for (const label of ["ID number", "Address", "Nationality", "Occupation", "Source of income"]) {
    await page.getByRole("textbox", { name: new RegExp(`^${label}`) }).fill("Test 1234");
  }
  await press(page, "Submit for review");
  await visit(desk, "/admin/identity");
  await follow(desk, /^Review/);
  await press(desk, "Approve");
  await sees(page, "Verified");

  await visit(page, "/m/play/dice");
  await page.getByRole("textbox", { name: /^Stake/ }).fill("100");
  await page.getByRole("button", { name: /^Roll/ }).click();
  await expect.poll(player.balance).not.toBe("500.00");
  // Whether that lost or won, this leaves cash that is free to be withdrawn.
  while (Number((await player.value("GET /wps/transaction/withdraw")).withdrawable) < 150) {
    await player.deposit("500");
    await player.rollDice("900", undefined, { over: 5 });
  }

  await visit(page, "/m/withdraw");
  await follow(page, /^Payout account Add/);
  await page.getByLabel("Mobile number").fill("0917 555 0177");
  await page.getByLabel("Payment password").fill(PAYMENT_PASSWORD);
  await expectAccessible(page);
  await press(page, "Save account");
  await page.getByRole("textbox", { name: "Amount" }).fill("150");
  await page.getByLabel("Payment password").fill(PAYMENT_PASSWORD);
  await expectAccessible(page);
  await press(page, "Withdraw ₱150.00");
  await sees(page, "Withdrawal requested");

  await visit(desk, "/admin/withdrawals");
  await openFirstRow(desk);
  await press(desk, "Approve");
  await sees(page, "Withdrawal approved");
  expect(await desk.locator("main").textContent()).not.toContain("09175550177");
  await press(desk, "Claim to pay");
  await desk.getByText("09175550177").waitFor();
  await expectAccessible(desk);
  await press(desk, "Mark as paid");
  await desk.getByRole("dialog").getByLabel("Reference").fill("GC 9001");
  await confirm(desk, "Mark as paid");

  await sees(page, "Withdrawal paid");
  await page.getByText("GC9001").waitFor();
  expect(await site.ledgerProblems()).toEqual([]);
  expect(errors).toEqual([]);
});

test("an unfinished deposit resumes in a new tab, warns a second one, and returns without a session", async () => {
  const player = await site.newPlayer();
  const { id, payUrl } = await player.value("POST /wps/relay/deposits", {
    method: "sandbox",
    amount: "300",
  });
  const { page } = await openPhone(site, { player, reducedMotion: "reduce" });

  await visit(page, "/m/voucherCenter");
  await press(page, "₱100");
  await press(page, "Deposit ₱100.00");
  await sees(page, "You have a deposit in progress");
  await press(page, "Cancel");
  await follow(page, /Unfinished/);
  await page.getByRole("button", { name: "Continue to payment" }).waitFor();

  const { page: walletBrowser } = await openPhone(site);
  await visit(walletBrowser, `/m/payment/${id}`);
  await sees(walletBrowser, "Waiting for your payment");
  await walletBrowser.goto(payUrl);
  await press(walletBrowser, "Let it expire");
  await sees(page, "This deposit has expired");
  await press(walletBrowser, "Pay late");
  await sees(walletBrowser, "Deposit received");
  await expectText(page.getByTestId("balance").first()).toBe("₱300.00");
});
