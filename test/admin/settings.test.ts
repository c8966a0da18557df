import { describe, expect, test } from "vitest";
import { hasOwnText, privacySettings, termsSettings } from "#modules/base/settings";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { sections } from "../../src/server/modules/desks/settings-desk/registry.ts";

const site = await siteForSuite();
const staff = await newStaff(site);

async function save(section: string, value: object, rest = {}) {
  const { version } = await staff.value(`GET /admin/api/settings/${section}`);
  return staff.call(`PUT /admin/api/settings/${section}`, { value, version, ...rest });
}

describe("sections", () => {
  test.each(sections.map(({ name }) => name))("%s saves as it was read", async (name) => {
    const { value } = await staff.value(`GET /admin/api/settings/${name}`);
    expect((await save(name, value)).value).toEqual({ value, version: 1 });
  });

  test("a change reaches players, and is logged with before, after and why", async () => {
    await save("eligibility", { minimumAge: 18 }, { reason: "New licence" });
    expect((await site.visitor.value("GET /wps/system/status")).minimumAge).toBe(18);
    const { list } = await staff.value("GET /admin/api/audit?subject=settings:eligibility");
    expect(list[0]).toMatchObject({
      before: { minimumAge: 21 },
      after: { minimumAge: 18 },
      reason: "New licence",
    });
  });

  test("a bad value is refused by its field, and settings that lock members out are refused", async () => {
    const links = [{ title: "Chat", type: "1", path: "javascript:alert(1)" }];
    expect((await save("serviceLinks", { links })).field).toBe("links.0.path");
    const lockedOut = await save("flags", { MOBILENUMPASSREG3: false, MOBILELOGIN3: false });
    expect(lockedOut.errorCode).toBe("no_way_to_log_in");
  });

  test.each([
    [termsSettings, "agreement"],
    [privacySettings, "privacyNotice"],
  ])("a changed legal text needs a version that nobody has agreed to", async (section, page) => {
    const { name } = section;
    await site.newPlayer();
    expect(hasOwnText(site.platform, section)).toBe(false);
    expect((await save(name, { text: "Be fair." })).errorCode).toBe("terms_need_new_version");
    await save(name, { text: "Be fair.", version: "2" });
    expect((await save(name, { text: "Other.", version: "1" })).errorCode).toBe(
      "terms_need_new_version",
    );
    expect(hasOwnText(site.platform, section)).toBe(true);
    expect(await site.visitor.value(`GET /wps/relay/${page}`)).toEqual({
      version: "2",
      html: "<p>Be fair.</p>\n",
    });
  });
});
