import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { HOUR, shifted } from "#platform/clock";
import { openPhone, visit } from "#test/browser";
import { pendingCheckOf, submitIdentity } from "#test/identity";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";

const site = await siteForSuite();

test("a rejected identity check keeps what was submitted with it", async () => {
  const [staff, player] = [await newStaff(site), await site.newPlayer()];
  await submitIdentity(site, player, { address: "1 First Street" });
  const id = await pendingCheckOf(staff, player);
  await staff.value(`POST /admin/api/identity/${id}/decision`, {
    action: "reject",
    reason: "Blurred",
  });
  await submitIdentity(site, player, { address: "2 Second Street" });

  const addressOf = async (check) =>
    (await staff.value(`GET /admin/api/identity/${check}`)).address;
  expect(await addressOf(id)).toBe("1 First Street");
  expect(await addressOf(await pendingCheckOf(staff, player))).toBe("2 Second Street");
});

test("a message that would reach nobody is refused", async () => {
  const staff = await newStaff(site);
  const reply = await staff.call("POST /admin/api/broadcasts", {
    messageKey: randomUUID(),
    audience: "agents",
    isMarketing: true,
    usernames: "",
    title: "Hello",
    body: "Hello",
    imageUrl: null,
    sendAt: null,
  });
  expect(reply.errorCode).toBe("broadcast_to_nobody");
});

test("a regulator's rate may be typed with its percent sign", async () => {
  const staff = await newStaff(site);
  const { rates } = await staff.value("GET /admin/api/reports/statement?month=2026-01");
  const percentByType = { ...rates.percentByType, RNG: "12.5%" };
  await staff.value("PUT /admin/api/reports/rates", { ...rates, percentByType, month: "2026-01" });

  const saved = await staff.value("GET /admin/api/reports/statement?month=2026-01");
  expect(saved.rates.percentByType.RNG).toBe("12.5");
});

test("maintenance cannot end in the past, is announced ahead, and drops an end that has passed", async () => {
  const staff = await newStaff(site);
  const inHours = (hours: number) => shifted(site.clock.now(), hours * HOUR).toISOString();
  const save = (value) =>
    staff.call("PUT /admin/api/settings/maintenance", {
      value: { on: true, ...value },
      version: 0,
    });

  expect((await save({ expectedEnd: inHours(-1) })).errorCode).toBe("maintenance_end_past");
  expect((await save({ startsAt: inHours(1), expectedEnd: inHours(2) })).status).toBe(200);
  const { page } = await openPhone(site);
  await visit(page, "/m/home");
  await page.getByText("The site closes for maintenance at").waitFor();

  site.clock.advance(3 * HOUR);
  const status = await site.visitor.value("GET /wps/system/status");
  expect(status).toMatchObject({ maintenance: true, maintenanceNotice: { expectedEnd: null } });
});
