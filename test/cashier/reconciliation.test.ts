import { expect, test } from "vitest";
import { DAY } from "#platform/clock";
import { expectAccessible, visit } from "#test/browser";
import { siteForSuite } from "#test/site";
import { newStaff, openDesk } from "#test/staff";
import { runCommand } from "../../scripts/built-command.ts";
import { CALLBACK_TOKEN, SECRET_KEY, startFakeXendit } from "./fake-xendit.ts";

const xendit = await startFakeXendit();
const site = await siteForSuite({
  env: {
    XENDIT_SECRET_KEY: SECRET_KEY,
    XENDIT_CALLBACK_TOKEN: CALLBACK_TOKEN,
    XENDIT_API_URL: xendit.url,
  },
});
const { jobs } = site.platform;

const daysDone = async () =>
  (
    await site.db
      .selectFrom("reconciliations")
      .select("day")
      .where("provider", "=", "xendit")
      .execute()
  ).length;

test("a reconciliation that fails shows with its cause, and every missed day is made up", async () => {
  site.clock.set("2027-03-01T12:00:00+08:00");
  const player = await site.newPlayer();
  await player.value("POST /wps/relay/deposits", { method: "gcash", amount: "400" });
  site.clock.advance(20 * DAY);
  const staff = await newStaff(site);
  const failures = async () => (await staff.value("GET /admin/api/reconciliation")).failures;

  xendit.failNext([403, "REQUEST_FORBIDDEN_ERROR"]);
  await jobs.runNow("reconcile-payments");
  expect(await failures()).toMatchObject([
    { provider: "xendit", day: "2027-03-20", cause: expect.stringMatching(/Transaction Read/) },
  ]);

  const { page } = await openDesk(site, staff);
  await visit(page, "/admin");
  await page.getByText(/could not be reconciled/).waitFor();
  expect(await (await fetch(`${site.url}/metrics`)).text()).toContain(
    "evenhand_failed_reconciliations 1",
  );
  expect((await runCommand(["doctor"], site.environment)).stdout).toMatch(
    /PROBLEM.*could not be reconciled/,
  );
  await visit(page, "/admin/reconciliation");
  await page
    .getByRole("alert")
    .getByText(/Transaction Read/)
    .waitFor();
  await expectAccessible(page);

  xendit.failNext([429, "RATE_LIMIT_EXCEEDED"]);
  await jobs.runNow("retry-reconciliation");
  expect([await failures(), await daysDone()]).toEqual([[], 20]);
});
