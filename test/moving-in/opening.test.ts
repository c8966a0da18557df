import { expect, test } from "vitest";
import { openingSettings, saveSettings } from "#modules/base/settings";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { doChecklist } from "./support.ts";

const site = await siteForSuite();

test("a site opens once, and then has no test accounts and gives no pass", async () => {
  const [owner] = [await newStaff(site), await newStaff(site)];
  await saveSettings(site.platform, openingSettings, { isOpen: false });
  const { version } = await owner.value("GET /admin/api/launch");
  await owner.value("PUT /admin/api/launch/test-accounts", { usernames: ["Tester"], version });
  await owner.value("POST /admin/api/launch/pass");
  await doChecklist(site, owner);

  const opening = { skipped: ["beacon"], reason: "All is ready" };
  await owner.value("POST /admin/api/launch", opening);

  expect(await owner.value("GET /admin/api/launch")).toMatchObject({
    isOpen: true,
    testAccounts: [],
  });
  for (const route of ["POST /admin/api/launch", "POST /admin/api/launch/pass"]) {
    expect((await owner.call(route, opening)).errorCode).toBe("site_already_open");
  }
});
