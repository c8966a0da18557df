import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { MINUTE } from "#platform/clock";
import { expectText, openPhone, visit } from "#test/browser";
import { PASSWORD, registration } from "#test/client";
import { siteForSuite } from "#test/site";
import { newStaff, openDesk } from "#test/staff";

const site = await siteForSuite();
const attempt = () => ({ "attempt-id": randomUUID(), "idempotency-key": randomUUID() });

test("two tries at once make one member, and both are logged in as that member", async () => {
  const [body, headers] = [registration(), attempt()];
  const register = () => site.visitor.call("PUT /wps/member/register", body, headers);

  const [first, second] = await Promise.all([register(), register()]);

  expect([first.status, second.status]).toEqual([200, 200]);
  expect(second.value).toEqual(first.value);
  expect(second.headers.getSetCookie()).toEqual(first.headers.getSetCookie());
  const stored = await site.db.selectFrom("tickets").selectAll().execute();
  expect(JSON.stringify(stored)).not.toContain(first.value.token);

  site.clock.advance(16 * MINUTE);
  expect((await register()).field).toBe("username");
});

test("an attempt belongs to its caller, and a refused one may be corrected", async () => {
  const [owner, other] = [await newStaff(site), await newStaff(site)];
  const headers = attempt();
  const add = (staff, username) =>
    staff.call("POST /admin/api/staff", { username, role: "support" }, headers);

  expect((await add(owner, "?")).status).toBe(400);
  expect((await add(owner, "newcomer")).status).toBe(200);
  expect((await add(other, "newcomer")).errorCode).toBe("staff_username_taken");
  const short = await owner.call("POST /admin/api/staff", {}, { "attempt-id": "1" });
  expect(short.errorCode).toBe("attempt_id_invalid");
});

async function loseOneReply(page, url: string) {
  await page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });
}

test("a visitor whose registration lost its reply taps again, and is logged in", async () => {
  const { page } = await openPhone(site);
  await visit(page, "/m/register");
  await page.getByLabel("Username").fill("second_tap");
  await page.locator("[name=password]").fill(PASSWORD);
  await page.locator("[name=confirmPassword]").fill(PASSWORD);
  await page.getByLabel("Date of birth").fill("1990-05-17");
  await page.getByLabel(/or older/).check();
  await loseOneReply(page, "**/wps/member/register");

  await page.getByRole("button", { name: "Create account" }).click();
  await page.getByText("No reply.").waitFor();
  await page.getByRole("button", { name: "Create account" }).click();

  await expect
    .poll(() => page.evaluate(() => localStorage.getItem("MC_SESSION_INFO")))
    .toContain("second_tap");
});

test("a reply on a case that lost its answer is sent again, and stands once", async () => {
  const player = await site.newPlayer({ deposit: "100" });
  const { roundId } = (await player.rollDice("10")).value;
  const { caseNumber } = await player.value("POST /wps/relay/cases", {
    requestKey: randomUUID(),
    kind: "round",
    reference: roundId,
    text: "Please check this roll.",
  });
  const { page } = await openDesk(site, await newStaff(site));
  await visit(page, `/admin/cases/${caseNumber}`);
  await page.getByRole("heading", { name: "Replay" }).waitFor();
  await page.getByLabel("Reply or note").fill("It was fair.");
  await loseOneReply(page, "**/messages");

  await page.getByRole("button", { name: "Reply to the player" }).click();
  await page.getByText("No reply from the server.").waitFor();
  await page.getByRole("button", { name: "Reply to the player" }).click();

  await expectText(page.getByLabel("Reply or note")).toBe("");
  expect(await page.getByText("It was fair.").count()).toBe(1);
});
