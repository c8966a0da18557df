import { expect, test } from "vitest";
import { expectAccessible, expectText, openPhone, pathOf, visit } from "#test/browser";
import { PASSWORD } from "#test/client";
import { verifyIdentity } from "#test/identity";
import { openDesk } from "#test/staff";
import { givePaymentPassword, PAYMENT_PASSWORD, waive } from "../cashier/support.ts";
import { follow } from "../site/route-table.ts";
import { agentSite, salary, tier } from "./support.ts";

const world = await agentSite("2027-03-01T12:00:00");
const { site } = world;
const phone = { width: 320, reducedMotion: "reduce" };

const press = (page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).last().click();

async function fill(page, fields: Record<string, string>) {
  for (const [label, text] of Object.entries(fields))
    await page.getByRole("dialog").getByLabel(label, { exact: true }).fill(text);
}

test("staff appoint an agent and offer a salary; the agent is prompted, accepts and reads the statement", async () => {
  const agent = await site.newPlayer();
  const { username } = agent;
  const desk = await openDesk(site, world.staff);
  await desk.page.goto("/admin/agents");
  await press(desk.page, "Appoint an agent");
  await fill(desk.page, { "Member's username": username, Reason: "Signed today" });
  await press(desk.page, "Appoint");
  await desk.page
    .getByRole("row", { name: username })
    .getByRole("link", { name: "Contracts" })
    .click();
  await press(desk.page, "New offer");
  await fill(desk.page, { "Rate, %": "0,10", "Cap for one period": "" });
  await desk.page.getByLabel("Cap for one period").pressSequentially("1000.00");
  await press(desk.page, "Send the offer");
  await desk.page.getByText("Enter 0 to 100, written like 0.25.").waitFor();
  await fill(desk.page, { "Rate, %": "0.10" });
  await press(desk.page, "Send the offer");
  await desk.page.getByText("Daily salary, version 1").waitFor();

  const { page, errors } = await openPhone(site, { ...phone, player: agent });
  await visit(page, "/m/home");
  await expectText(page.getByRole("dialog")).toContain("Daily salary");
  await press(page, "See the offer");
  await expect.poll(() => pathOf(page)).toBe("/m/member/agent/getSalaryContract");
  await page.getByText("0.1%").waitFor();
  await page.getByText("₱1,000.00").waitFor();
  await world.offer(agent, salary("daily", [tier(0, 1, 0.8)], { cap: 5_000 }));
  await page.getByText("0.8%").waitFor();
  await expectAccessible(page);
  await press(page, "Accept");
  await page.getByText("Accepted").waitFor();
  await Promise.all([page.goto("about:blank"), desk.context.close()]);

  await world.travel("2027-03-02T12:00:00");
  const player = await world.recruit(agent, { deposit: "50000" });
  for (const payout of ["50001", "50001", "0"]) await world.bet(player, "50000", payout);
  await world.settle("2027-03-03T00:02:00");
  await visit(page, "/m/agent/statements");
  await press(page, /^Daily salary.*Awaiting approval/);
  await expectText(page.getByRole("dialog")).toContain(
    "Valid bets₱150,000.00Active members1Rate reached0.8%",
  );
  await expectAccessible(page);

  const approver = await openDesk(site, world.staff);
  await approver.page.goto("/admin/commissions?status=waiting");
  await press(approver.page, "Approve");
  await fill(approver.page, { Reason: "Checked" });
  await press(approver.page, "Approve and pay");
  await expect.poll(agent.balance).toBe("1200.00");
  await visit(page, "/m/agent/team/overview");
  await page.getByText("₱150,000.00").first().waitFor();
  await expectAccessible(page);
  expect([...errors, ...desk.errors, ...approver.errors]).toEqual([]);
});

test("an agent creates a member, who registers; then pays, promotes, rates and makes them an offer", async () => {
  const agent = await world.topAgent(0.4, { deposit: "500" });
  await world.agree(agent, salary("daily", [tier(1_000, 1, 0.2)]));
  await verifyIdentity(site, agent, { staff: world.staff });
  await Promise.all([givePaymentPassword(site, agent), waive(world.staff, agent)]);
  const { page, errors } = await openPhone(site, { ...phone, player: agent });
  await visit(page, "/m/agent/invite");
  await page.getByLabel("Username").fill("maria88");
  await press(page, "Create");
  const link = await page.getByText("activation=").textContent();
  await expectAccessible(page);

  const member = await openPhone(site, phone);
  await visit(member.page, link);
  for (const field of await member.page.locator("input[type=password]").all())
    await field.fill(PASSWORD);
  await member.page.getByLabel("Date of birth").fill("1990-05-17");
  await member.page.getByLabel("I am 21 or older").check();
  await press(member.page, "Create account");
  await expect.poll(() => pathOf(member.page)).toBe("/m/home");

  await visit(page, "/m/agent/members");
  await press(page, /^maria88/);
  await press(page, "Transfer money");
  await fill(page, { Amount: "200", "Payment password": PAYMENT_PASSWORD });
  await press(page, "Send");
  await page.getByText("₱200.00 sent to maria88").waitFor();
  await press(page, /^maria88/);
  await press(page, "Make a sub-agent");
  await press(page, "Promote");
  await press(page, "Rebate rates");
  await fill(page, { Arcade: "0.25%" });
  await expectAccessible(page);
  await press(page, "Save");
  await expect
    .poll(async () => (await world.overview(agent, "under=maria88")).rates.arcade)
    .toBe(0.25);

  await visit(page, "/m/member/agent/getSalaryContract");
  await press(page, "New offer");
  await fill(page, {
    "Sub-agent's username": "maria88",
    "Valid bets": "php 2,000",
    "Rate, %": "0.1",
  });
  await expectAccessible(page);
  await press(page, "Send the offer");
  await expectText(page.getByRole("region", { name: "maria88, version 1" })).toContain("₱2,000.00");
  await visit(member.page, "/m/home");
  await expectText(member.page.getByRole("dialog")).toContain("Daily salary");
  expect([...errors, ...member.errors]).toEqual([]);
});

test("a transfer that is sent again after lost replies and a reload moves its money once", async () => {
  const agent = await world.topAgent(0, { deposit: "1000" });
  const member = await world.recruit(agent);
  await givePaymentPassword(site, agent);
  await verifyIdentity(site, agent);
  await waive(world.staff, agent);
  const { page } = await openPhone(site, { ...phone, player: agent });
  async function send(amount: string) {
    // What tells of a replay arrives with the live stream, a moment after the page.
    await Promise.all([page.waitForResponse(/\/wps\/live\?/), visit(page, "/m/agent/members")]);
    await press(page, new RegExp(`^${member.username}`));
    await press(page, "Transfer money");
    await fill(page, { Amount: amount, "Payment password": PAYMENT_PASSWORD });
    await press(page, "Send");
  }

  await page.route("**/transferDownline", (route) => route.fetch().then(() => route.abort()));
  await send("200");
  await page.getByRole("dialog").getByRole("alert").filter({ hasText: /\w/ }).waitFor();
  await page.unrouteAll();
  await send("200.00");

  await page.getByText("Your earlier try had already gone through").waitFor();
  expect(await agent.balance()).toBe("800.00");
  const [message] = (await member.value("GET /wps/relay/inbox")).list;
  expect(message.title).toBe(`${agent.username} sent you ₱200.00`);
  const [received] = (await member.value("GET /wps/member/records/transactions")).list;
  expect(received.otherSide).toBe(agent.username);
  await visit(page, "/m/records/transactions");
  await page.getByText(`Transfer to ${member.username}`).waitFor();
});

test("a new downline appears on the open page, and a rebate says whose bets each line is for", async () => {
  const agent = await world.topAgent(0.4);
  const branches = [await world.subAgent(agent, 0.3), await world.subAgent(agent, 0.3)];
  const { page } = await openPhone(site, { ...phone, player: agent });
  await Promise.all([page.waitForResponse(/\/wps\/live\?/), visit(page, "/m/agent/members")]);
  const direct = await world.recruit(agent, { deposit: "100" });
  await page.getByText(direct.username).waitFor();

  await world.bet(direct, "100", "0");
  for (const branch of branches)
    await world.bet(await world.recruit(branch, { deposit: "2000" }), "2000", "0");
  await world.settle("2027-03-04T00:02:00");
  await follow(page, "/m/agent/statements");
  await press(page, /^Rebate.*₱4.40/);
  const teams = branches.map(({ username }) => `ArcadeTeam of ${username}₱2,000.00 × 0.1%`);
  await expectText(page.getByRole("dialog")).toContain(
    `ArcadeDirect members₱100.00 × 0.4%${teams.sort().join("")}`,
  );
});
