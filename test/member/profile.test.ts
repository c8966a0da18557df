import sharp from "sharp";
import { expect, test } from "vitest";
import { registerSettings, settingsOf } from "#modules/base/settings";
import { readIdentityDetails } from "#modules/people/members";
import { registration } from "#test/client";
import { siteForSuite } from "#test/site";
import { changeSettings, REGISTER } from "../accounts/support.ts";

const site = await siteForSuite({ env: { RATE_LIMITS: "on" } });
const INFO = "/wps/member/info";
const FORM = "application/x-www-form-urlencoded";

async function post(path: string, type: string, body, player?) {
  const authorization = player && { authorization: `Bearer ${player.session.token}` };
  const headers = { "content-type": type, ...authorization };
  return (await fetch(site.url + path, { method: "POST", headers, body })).json();
}

test("names are stored intact, and a bad one is refused at its field", async () => {
  const { call, value } = await site.newPlayer();
  await value(`PUT ${INFO}/payeename`, { payeeName: " Ma. Niña  dela Cruz-O’Brien Jr. " });
  await value(`PUT ${INFO}/nickname`, { nickname: "<img src=x>" });
  expect(await call(`PUT ${INFO}/payeename`, { payeeName: "R2-D2" })).toMatchObject({
    errorCode: "legal_name_invalid",
    field: "payeeName",
  });
  expect((await call(`PUT ${INFO}/nickname`, { nickname: "x".repeat(25) })).errorCode).toBe(
    "nickname_too_long",
  );
  expect((await value(`GET ${INFO}/profile`)).payeeName).toBe("Ma. Niña dela Cruz-O’Brien Jr.");
  expect(await value(`GET ${INFO}`)).toMatchObject({
    nickname: "<img src=x>",
    clubLabel: { labelName: "Bronze" },
  });
});

test("details saved at once are all kept, encrypted, and the birthday stays as it was", async () => {
  const player = await site.newPlayer();
  const changes = [{ address: "12 Rizal St" }, { occupation: "Nurse" }, { birthday: "1980-01-01" }];
  await Promise.all(changes.map((change) => player.value(`PUT ${INFO}/profile`, change)));
  expect(await player.value(`GET ${INFO}/profile`)).toEqual({
    identityLocked: false,
    address: "12 Rizal St",
    occupation: "Nurse",
    payeeName: null,
    birthday: "1990-05-17",
  });
  const rows = await site.db.selectFrom("members").select("sealedDetails").execute();
  expect(JSON.stringify(rows)).not.toContain("Rizal");
});

test("the avatar is a preset or a 12-megapixel photo, at most ten photos a day", async () => {
  const player = await site.newPlayer();
  await post(`${INFO}/icon`, FORM, "icon=3", player);
  expect(await player.value(`GET ${INFO}/icon`)).toEqual({ avatarUrl: "/art/avatars/3.webp" });
  expect((await post(`${INFO}/icon`, FORM, "icon=9", player)).field).toBe("icon");

  const upload = (file) => post(`${INFO}/icon/photo`, "application/octet-stream", file, player);
  const picture = sharp({ create: { width: 4000, height: 3000, channels: 3, background: "teal" } });
  await upload(Buffer.concat([await picture.jpeg().toBuffer(), Buffer.alloc(8_000_000)]));
  const stored = await fetch(site.url + (await player.value(`GET ${INFO}`)).avatarUrl);
  expect(await sharp(await stored.arrayBuffer()).metadata()).toMatchObject({
    width: 192,
    height: 192,
  });
  for (let tries = 0; tries < 9; tries++)
    expect((await upload("%PDF")).errorCode).toBe("not_a_picture");
  expect((await upload("%PDF")).errorCode).toBe("too_many_requests");
});

test("the e-mail check reads a form-encoded body", async () => {
  const check = (body: string) => post("/wps/member/register/email", FORM, body);
  expect((await check("email=free%40example.com")).success).toBe(true);
  expect((await check("email=free")).errorCode).toBe("email_invalid");
});

test("the operator's username and password patterns add to the fixed rules", async () => {
  const usernameRule = { pattern: "[a-z]+", message: "Letters only." };
  const passwordRule = { pattern: ".*[A-Z].*", message: null };
  await changeSettings(site, { usernameRule, passwordRule }, registerSettings);
  const register = (username: string, password: string) =>
    site.visitor.call(REGISTER, registration({ username, password, confirmPassword: password }));
  expect(await register("juan88", "Long enough")).toMatchObject({
    field: "username",
    message: "Letters only.",
  });
  expect((await register("juan", "long enough")).errorCode).toBe("password_format");
  expect((await register("juan", "Short")).errorCode).toBe("password_too_short");
  expect((await register("Juan", "Long enough")).value.merchantCode).toBe("evenhand");
});

test("accounts that share an ID number share its hash, however it was typed", async () => {
  const { fields } = settingsOf(site.platform, registerSettings);
  const idNumber = { ...fields.idNumber, enabled: true };
  await changeSettings(site, { fields: { ...fields, idNumber } }, registerSettings);
  const players = [];
  for (const typed of ["ab-12 34", "AB1234", "AB1235"])
    players.push(await site.newPlayer({ idNumber: typed }));
  const rows = await site.db
    .selectFrom("members")
    .select("idNumberHash")
    .where("idNumberHash", "is not", null)
    .orderBy("id")
    .execute();
  expect(rows.map((row) => row.idNumberHash === rows[0].idNumberHash)).toEqual([true, true, false]);
  expect(
    await readIdentityDetails(site.platform, site.db, await site.memberIdOf(players[0])),
  ).toEqual({ idNumber: "ab-12 34" });
});

test("a device resumes its free trial until that expires", async () => {
  const device = { cookie: `device=${"a".repeat(32)}` };
  async function startTrial(headers = {}) {
    const { trialKey } = await site.visitor.value("POST /wps/member/trial", {}, headers);
    return site.visitor.value("POST /wps/session/login/freeplay", { trialKey }, headers);
  }
  const { userName, merchantCode } = await startTrial(device);
  expect(merchantCode).toBe("evenhand_trial");
  expect((await startTrial(device)).userName).toBe(userName);
  expect((await startTrial()).userName).not.toBe(userName);
  site.clock.advance(24 * 3_600_000);
  expect((await startTrial(device)).userName).not.toBe(userName);
});
