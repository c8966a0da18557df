import { sql } from "kysely";
import { type TOTP, URI } from "otpauth";
import { expect, onTestFinished, test } from "vitest";
import { MINUTE } from "#platform/clock";
import { PASSWORD } from "#test/client";
import { newPostgresDatabase } from "#test/databases";
import { siteForSuite, startSite } from "#test/site";
import { newStaff, signInStaff } from "#test/staff";
import { runCommand } from "../../scripts/built-command.ts";

const site = await siteForSuite();
const signIn = (credentials, to = site) => to.visitor.call("POST /admin/api/session", credentials);
const codeOf = (uri: string, on = site) =>
  (URI.parse(uri) as TOTP).generate({ timestamp: on.clock.now().getTime() });
const accountOf = async (staff, username: string) =>
  (await staff.value("GET /admin/api/staff")).staff.find(
    (account) => account.username === username,
  );

test("the session is an HttpOnly cookie that lapses after 30 idle minutes, which polls do not hold off", async () => {
  const { username } = await newStaff(site);
  const { headers } = await signIn({ username, password: PASSWORD });
  expect(headers.get("set-cookie")).toMatch(/Path=\/admin; HttpOnly; SameSite=Strict/);

  const staff = await signInStaff(site, { username, password: PASSWORD });
  site.clock.advance(29 * MINUTE);
  await staff.value("GET /admin/api/staff");
  site.clock.advance(29 * MINUTE);
  await staff.value("GET /admin/api/session");
  site.clock.advance(2 * MINUTE);
  expect((await staff.call("GET /admin/api/staff")).errorCode).toBe("staff_not_signed_in");
});

test("an authenticator code and a recovery code each work once", async () => {
  const staff = await newStaff(site);
  const credentials = { username: staff.username, password: PASSWORD };
  const { uri } = await staff.value("POST /admin/api/account/totp");
  const { recoveryCodes } = await staff.value("PUT /admin/api/account/totp", { totp: codeOf(uri) });
  site.clock.advance(MINUTE);

  expect((await signIn(credentials)).errorCode).toBe("staff_totp_required");
  for (const totp of [codeOf(uri).replace(/^.../, "$& "), recoveryCodes[0].toUpperCase()]) {
    expect((await signIn({ ...credentials, totp })).status).toBe(200);
    expect((await signIn({ ...credentials, totp })).errorCode).toBe("staff_wrong_credentials");
  }
});

test("ten failures lock a staff account for 15 minutes", async () => {
  const { username } = await newStaff(site);
  await Promise.all(Array.from({ length: 10 }, () => signIn({ username, password: "wrong" })));
  expect((await signIn({ username, password: PASSWORD })).status).toBe(401);
  site.clock.advance(15 * MINUTE);
  expect((await signIn({ username, password: PASSWORD })).status).toBe(200);
});

test("a new account must choose its own password before it can do anything", async () => {
  const owner = await newStaff(site);
  const { temporaryPassword } = await owner.value("POST /admin/api/staff", {
    username: " Desk.One ",
    role: "support",
  });
  const staff = await signInStaff(site, { username: "desk.one", password: temporaryPassword });
  expect((await staff.call("GET /admin/api/players")).errorCode).toBe("staff_first_step");
  const change = (newPassword: string) =>
    staff.call("PUT /admin/api/account/password", { oldPassword: temporaryPassword, newPassword });
  expect((await change("short")).errorCode).toBe("staff_password_weak");
  await change(PASSWORD);
  expect((await staff.call("GET /admin/api/players")).status).toBe(200);

  const { id, version } = await accountOf(owner, "desk.one");
  await owner.value(`PUT /admin/api/staff/${id}`, { role: "support", active: false, version });
  expect((await staff.call("GET /admin/api/players")).status).toBe(401);
});

test("nobody grants more than their own role holds", async () => {
  const owner = await newStaff(site);
  await owner.value("PUT /admin/api/roles", {
    name: "HR",
    permissions: ["staff.manage"],
    version: 0,
  });
  const hr = await newStaff(site, "hr");
  const attempts = [
    hr.call("POST /admin/api/staff", { username: "sneaky", role: "owner" }),
    hr.call("PUT /admin/api/roles", {
      name: "hr",
      permissions: ["staff.manage", "balances.adjust"],
      version: 1,
    }),
    hr.call(`POST /admin/api/staff/${(await accountOf(hr, owner.username)).id}/reset`, {
      reason: "take over",
    }),
  ];
  for (const attempt of attempts) expect((await attempt).errorCode).toBe("role_above_own");
});

test("the last owner cannot be removed, even by two owners removing each other at once", async () => {
  const small = await startSite();
  onTestFinished(small.stop);
  const owners = [await newStaff(small), await newStaff(small)];
  const accounts = await Promise.all(owners.map((owner) => accountOf(owner, owner.username)));
  const demote = (by, { id, version }) =>
    by.call(`PUT /admin/api/staff/${id}`, { role: "manager", active: true, version });

  const replies = await Promise.all([
    demote(owners[0], accounts[1]),
    demote(owners[1], accounts[0]),
  ]);
  expect(replies.filter((reply) => reply.success)).toHaveLength(1);
  const last = replies.findIndex((reply) => reply.success);
  expect((await demote(owners[last], accounts[last])).errorCode).toBe("last_owner");
});

test("the audit log holds who, before, after and why, is searched literally, and cannot be changed", async () => {
  const owner = await newStaff(site);
  const { id, version } = await accountOf(owner, (await newStaff(site, "support")).username);
  await owner.value(`PUT /admin/api/staff/${id}`, {
    role: "cashier",
    active: true,
    version,
    reason: "Moved 100% to Niño's desk",
  });

  const { list } = await owner.value(
    `GET /admin/api/audit?${new URLSearchParams({ search: "100% to nino" })}`,
  );
  expect(list).toMatchObject([
    {
      author: owner.username,
      action: "staff.change",
      before: { role: "support" },
      after: { role: "cashier" },
    },
  ]);
  for (const statement of [
    "update audit_log set reason = null",
    "delete from audit_log",
    "truncate audit_log",
  ]) {
    await expect(sql.raw(statement).execute(site.db)).rejects.toThrow("append-only");
  }
});

test("in live mode, `staff add` sets up TOTP, and an account made on screen must set it up first", async () => {
  const env = {
    MODE: "live",
    DATABASE_URL: await newPostgresDatabase({ empty: true }),
    PUBLIC_URL: "https://play.example.com",
    SECRET_KEYS: "k".repeat(32),
    RATE_LIMITS: "on",
  };
  const { stdout } = await runCommand(["staff", "add", "first"], env);
  const [, password, uri] = /Password: (\S+)[\s\S]*(otpauth:\S+)/.exec(stdout);
  expect((await runCommand(["staff", "add", "second", "--role", "boss"], env)).stderr).toMatch(
    /^There is no such role. The roles are: cashier, .*\n$/,
  );

  const live = await startSite({ env });
  onTestFinished(live.stop);
  expect((await signIn({ username: "first", password }, live)).errorCode).toBe(
    "staff_totp_required",
  );
  const owner = await signInStaff(live, { username: "first", password, totp: codeOf(uri, live) });
  const { temporaryPassword } = await owner.value("POST /admin/api/staff", {
    username: "second",
    role: "manager",
  });
  const second = await signInStaff(live, { username: "second", password: temporaryPassword });
  await second.value("PUT /admin/api/account/password", {
    oldPassword: temporaryPassword,
    newPassword: PASSWORD,
  });
  expect((await second.value("GET /admin/api/session")).firstStep).toBe("set-up-totp");
  expect((await second.call("GET /admin/api/players")).errorCode).toBe("staff_first_step");
});
