import { type TOTP, URI } from "otpauth";
import { expect, test } from "vitest";
import { MINUTE } from "#platform/clock";
import { PASSWORD } from "#test/client";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";

const site = await siteForSuite();
const codeOf = (uri: string) =>
  (URI.parse(uri) as TOTP).generate({ timestamp: site.clock.now().getTime() });

async function staffWith(permissions: string[]) {
  const name = `r${permissions.join("").replaceAll(".", "")}`.slice(0, 30);
  await (await newStaff(site)).value("PUT /admin/api/roles", { name, permissions, version: 0 });
  return newStaff(site, name);
}

test("staff cannot reset their own access, and move their authenticator with password and code", async () => {
  const owner = await newStaff(site);
  const { staff } = await owner.value("GET /admin/api/staff");
  const { id } = staff.find(({ username }) => username === owner.username);
  const reset = await owner.call(`POST /admin/api/staff/${id}/reset`, { reason: "New phone" });
  expect(reset.errorCode).toBe("staff_reset_own");

  const { uri } = await owner.value("POST /admin/api/account/totp");
  await owner.value("PUT /admin/api/account/totp", { totp: codeOf(uri) });
  site.clock.advance(MINUTE);
  const forget = (oldPassword: string, totp: string) =>
    owner.call("POST /admin/api/account/totp/forget", { oldPassword, totp });
  expect((await forget("not it", codeOf(uri))).field).toBe("oldPassword");
  expect((await forget(PASSWORD, "000000")).field).toBe("totp");
  expect((await forget(PASSWORD, codeOf(uri))).status).toBe(200);

  site.clock.advance(MINUTE);
  const moved = await owner.value("POST /admin/api/account/totp");
  const confirmed = await owner.value("PUT /admin/api/account/totp", { totp: codeOf(moved.uri) });
  expect(confirmed.recoveryCodes).toHaveLength(8);
});

test("who may lock a player sees players, but can neither exclude one nor change a birth date", async () => {
  const staff = await staffWith(["players.restrict"]);
  const { id } = await (await site.newPlayer()).value("GET /wps/member/info");
  const statusOf = async (route: string, body) =>
    (await staff.call(route.replace("ID", `/admin/api/players/${id}`), { reason: "Test", ...body }))
      .status;

  const { permissions } = await staff.value("GET /admin/api/session");
  expect(permissions).toEqual(["players.view", "players.restrict"]);
  expect(await statusOf("POST ID/exclusion", { months: 1200 })).toBe(403);
  expect(await statusOf("PUT ID/birthday", { birthday: "1980-01-01" })).toBe(403);
  expect(await statusOf("POST ID/restrictions", { restriction: "lock" })).toBe(200);
});

test("a failed sign-in is in the audit log, without a name that no account has", async () => {
  const owner = await newStaff(site);
  for (const username of [owner.username, "my secret password"])
    await site.visitor.call("POST /admin/api/session", { username, password: "wrong" });

  const { list } = await owner.value("GET /admin/api/audit");

  expect(list.slice(0, 2)).toMatchObject([
    { action: "staff.sign-in-failed", subject: "staff:(unknown)", reason: "No such account" },
    { subject: `staff:${owner.username}`, reason: "Wrong password" },
  ]);
});
