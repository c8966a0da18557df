import { readFile } from "node:fs/promises";
import sharp from "sharp";
import { expect, test } from "vitest";
import { saveSettings, termsSettings } from "#modules/base/settings";
import { DAY, MINUTE } from "#platform/clock";
import { expectAccessible, expectText, openPhone, pathOf, visit } from "#test/browser";
import { submitIdentity } from "#test/identity";
import { siteForSuite } from "#test/site";
import { newStaff, openDesk } from "#test/staff";
import { depositMillions, limitsOf, publicIdOf } from "./support.ts";

const site = await siteForSuite();
const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();

test("a 12-megapixel photo is shrunk, retried after a drop, rejected with a reason, and then verified", async () => {
  const player = await site.newPlayer();
  const { page } = await openPhone(site, { player, width: 320 });
  const { page: desk } = await openDesk(site, await newStaff(site, "compliance"));
  const blank = { width: 4000, height: 3000, channels: 3, background: "#789" } as const;
  const buffer = await sharp({ create: blank }).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  await visit(page, "/m/identity");

  await press(page, "Demo: use sample photos");
  await page.getByTestId("photo-selfie").getByText("Uploaded").waitFor();
  await page.route("**/identity/photo*", (route) => route.abort(), { times: 1 });
  await page
    .getByLabel("Front of your ID")
    .setInputFiles({ name: "id.JPG", mimeType: "image/jpeg", buffer });
  await press(page, "Retry");
  await page.getByTestId("photo-front").getByText("Uploaded").waitFor();
  // As in an app's own browser. The reload below brings the camera back.
  await page.evaluate(() => delete Navigator.prototype.mediaDevices);
  await page.getByRole("button", { name: /^Selfie/ }).click();
  await page.getByText("We could not open your camera.").waitFor();
  await page
    .getByLabel("Choose a photo instead")
    .setInputFiles({ name: "me.jpg", mimeType: "image/jpeg", buffer });
  await page.getByTestId("photo-selfie").getByText("Uploaded").waitFor();
  await page.getByLabel("Legal name").fill("Ma. Niña dela Cruz");
  await page.reload();
  for (const label of ["ID number", "Address", "Nationality", "Occupation", "Source of income"]) {
    await page.getByRole("textbox", { name: new RegExp(`^${label}`) }).fill("Test 1234");
  }
  await expectAccessible(page);
  await press(page, "Submit for review");
  await page.getByText("Pending review").waitFor();

  await visit(desk, "/admin/identity");
  await desk.getByRole("link", { name: /^Review/ }).click();
  await desk.getByText("Ma. Niña dela Cruz").waitFor();
  const sizeOf = (image) => [image.naturalWidth, image.naturalHeight];
  await expect
    .poll(() => desk.getByAltText("Front of the ID").evaluate(sizeOf))
    .toEqual([1200, 1600]);
  await desk.getByText("The selfie was chosen as a file").waitFor();
  await expectAccessible(desk);
  await press(desk, "Reject");
  await desk.getByText("Expired").click();
  await press(desk, "Reject");

  await page.getByText("This ID has expired.").waitFor();
  await press(page, "Demo: use sample photos");
  await page.getByTestId("photo-selfie").getByText("Uploaded").waitFor();
  await page.getByRole("button", { name: /^Selfie/ }).click();
  await Promise.all([
    page.waitForResponse(/side=selfie&source=camera/),
    press(page, "Take the selfie"),
  ]);
  await press(page, "Submit for review");
  await desk.getByRole("link", { name: /^Review/ }).click();
  await desk.getByText("Camera, says the browser").waitFor();
  await press(desk, "Approve");
  await page.getByRole("heading", { name: "Verified" }).waitFor();
});

test("from a game a player sets a limit, meets it, answers a reality check, and takes a time-out", async () => {
  // To 8 in the morning in Manila, so that the daily limit does not start again in mid-test.
  site.clock.advance(DAY - (site.clock.now().getTime() % DAY));
  const player = await site.newPlayer({ deposit: "500" });
  const { page, errors } = await openPhone(site, { player, width: 320, reducedMotion: "reduce" });
  const { value: round } = await player.rollDice("30");
  const net = round.outcome > 50 ? "+₱29.40" : "-₱30.00";
  await visit(page, "/m/play/dice");
  await expectText(page.getByTestId("net")).toBe(net);

  await page.getByRole("link", { name: "Safer play" }).click();
  await page.getByLabel("Reality check").selectOption("15");
  await page.getByRole("button", { name: "Wager limit" }).click();
  await page.getByLabel("Limit", { exact: true }).fill("P50");
  await press(page, "Set limit");
  await page.getByLabel("New limit").fill("1,000");
  await press(page, "Change limit");
  await page.getByText("You asked to raise it to ₱1,000.00.").waitFor();
  await expectAccessible(page);
  expect(await limitsOf(player)).toMatchObject([{ amount: "50.00", left: "20.00" }]);

  // The page's own question, if it came after the jump, would open the check before the roll did.
  const rolled = page.waitForResponse("**/wps/game/play", { timeout: 60_000 });
  await page.route("**/wps/member/sitting", (route) => rolled.then(() => route.continue()));
  await visit(page, "/m/play/dice");
  await page.getByLabel("Stake (₱)").fill("25");
  site.clock.advance(15 * MINUTE);
  await press(page, "Roll");
  await page.getByRole("dialog", { name: "Reality check" }).getByText(net).waitFor();
  await expectAccessible(page);
  await press(page, "Keep playing");
  await press(page, "Roll");
  await page.getByText("You have ₱20.00 left.").waitFor();
  await page.locator("form").getByRole("link", { name: "Safer play" }).click();
  await expect.poll(() => pathOf(page)).toBe("/m/saferPlay");

  await page.getByRole("button", { name: "Time-out" }).click();
  await page.getByLabel("I understand").check();
  await press(page, "Start my time-out");
  await page.getByText("You are on a time-out").waitFor();
  expect((await player.rollDice("1")).errorCode).toBe("on_time_out");

  await page.getByRole("link", { name: "Deposit", exact: true }).click();
  await page.getByRole("link", { name: "Deposit history" }).waitFor();
  await page.getByText("You are on a time-out").waitFor();
  expect(await page.getByRole("textbox", { name: "Amount" }).count()).toBe(0);
  await page.goBack();

  await press(page, "Close my account");
  await page.getByLabel("Close it now").check();
  await press(page, "Close my account");
  await page.getByText("Your account is closed").waitFor();
  expect(errors).toEqual([]);
});

test("staff import the restricted list, clear a match, close an alert and lower a limit", async () => {
  const [player, twin] = [await site.newPlayer(), await site.newPlayer()];
  await submitIdentity(site, twin, { idNumber: "5555" });
  await submitIdentity(site, player, { idNumber: "5555", payeeName: "Pedro Penduko" });
  const { page, errors } = await openDesk(site, await newStaff(site, "compliance"));

  await visit(page, "/admin/restricted");
  await press(page, "Import restricted persons");
  const buffer = Buffer.from("Name;DOB\nPENDUKO, PEDRO;17 May 1990");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer });
  await page.getByText("People in the file: 1.").waitFor();
  await expectAccessible(page);
  await press(page, "Import and screen every player");
  await press(page, "Clear");
  await page.getByLabel("Reason").fill("Another person");
  await press(page, "Clear");
  await page.getByText("No matches.").waitFor();

  await page.getByRole("link", { name: /^Alerts/ }).click();
  await page.getByRole("link", { name: "Shared ID" }).click();
  await page.getByLabel("Note").fill("A typing mistake");
  await page.getByLabel("Outcome").selectOption("No concern");
  await press(page, "Close the alert");
  await page.getByText("Closed: No concern").waitFor();
  await expectAccessible(page);

  await visit(page, `/admin/players/${await publicIdOf(player)}?tab=protection`);
  await press(page, "Lower a limit");
  await page.getByLabel("Amount").fill("1,500");
  await page.getByLabel("Reason").fill("Asked in a chat");
  await press(page, "Apply now");
  await page.getByText("Set a deposit limit of ₱1,500.00 a day").waitFor();
  expect(errors).toEqual([]);
});

test("an officer takes three deposits from their alert to a filed case", async () => {
  const player = await site.newPlayer();
  await submitIdentity(site, player, { payeeName: "Rosa Tan" });
  const [memberId, now] = [await site.memberIdOf(player), site.clock.now()];
  for (const amount of ["2000000", "2000000", "2000000"])
    await depositMillions(site, memberId, amount, now);
  const { page, errors } = await openDesk(site, await newStaff(site, "compliance"));

  await visit(page, "/admin/alerts");
  await page.getByRole("link", { name: "Large total in a day" }).click();
  await page.getByText("Risk rating: medium").waitFor();
  await press(page, "Open a case");
  await press(page, "Open the case");
  await page.getByText("3 in the case, together ₱6,000,000.00").waitFor();
  await page.getByLabel("Report", { exact: true }).selectOption("Covered transactions");
  await press(page, "Save");
  await page.getByText("Set the report to covered.").waitFor();
  await expectAccessible(page);
  await press(page, "Record the filing");
  await page.getByLabel("Filing reference").fill("CTR-2026-0042");
  await press(page, "Close the case");
  await page.getByText("Filed under CTR-2026-0042.").waitFor();

  const download = page.waitForEvent("download");
  await press(page, "Export the report");
  const report = await readFile(await (await download).path(), "utf8");
  expect(report.match(/covered,CTR-2026-0042,.*,2000000\.00,PHP,.*Rosa Tan/g)).toHaveLength(3);
  expect(errors).toEqual([]);
});

test("a player is asked to accept changed terms, and makes a privacy request", async () => {
  const player = await site.newPlayer({ deposit: "100" });
  await saveSettings(site.platform, termsSettings, { version: "2", text: "Be fair." });
  const { page, errors } = await openPhone(site, { player, width: 320 });

  await visit(page, "/m/home");
  await page.getByRole("dialog").getByRole("link", { name: "User agreement" }).click();
  await page.getByText("Be fair.").waitFor();
  await press(page, "I accept");
  await page.getByRole("button", { name: "I accept" }).waitFor({ state: "detached" });
  expect((await player.rollDice("1")).success).toBe(true);

  await visit(page, "/m/saferPlay?edit=privacy");
  await page.getByLabel("Tell us more").fill("My address is misspelt.");
  await press(page, "Send the request");
  await page.getByText("We will answer by").waitFor();
  await expectAccessible(page);
  expect(errors).toEqual([]);
});
