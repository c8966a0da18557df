import { describe, expect, test } from "vitest";
import { registerSettings, settingsOf } from "#modules/base/settings";
import { PASSWORD, playerOf, registration } from "#test/client";
import { siteForSuite } from "#test/site";
import { ADULT, askForCode, changeSettings, LOGIN, REGISTER, SEND_CODE } from "./support.ts";

const site = await siteForSuite();
const { call, value } = site.visitor;
const NEW = { newPassword: "a better one 99", confirmNewPassword: "a better one 99" };
const errorOf = async (route: string, body?: unknown) => (await call(route, body)).errorCode;
const rowOf = (username: string) =>
  site.db.selectFrom("members").selectAll().where("username", "=", username).executeTakeFirst();

describe("registration", () => {
  test("a username is trimmed and folded, and a password is used exactly", async () => {
    await site.newPlayer({
      username: "Juan88 ",
      password: "ends in space ",
      confirmPassword: "ends in space ",
    });
    expect((await value(LOGIN, { username: " JUAN88", password: "ends in space " })).userName).toBe(
      "juan88",
    );
    expect(await errorOf(LOGIN, { username: "juan88", password: "ends in space" })).toBe(
      "wrong_credentials",
    );
    expect(await errorOf("GET /wps/member/register/username?username=Juan88")).toBe(
      "username_taken",
    );
  });

  test("a 21st birthday counts from midnight in Manila", async () => {
    site.clock.set("2030-03-09T16:30:00Z");
    expect(await errorOf(REGISTER, registration({ birthday: "2009-03-10" }))).toBeUndefined();
    expect(await errorOf(REGISTER, registration({ birthday: "2009-03-11" }))).toBe("under_age");
    expect(await errorOf(REGISTER, registration({ birthday: "1990-02-31" }))).toBe(
      "birthday_invalid",
    );
  });

  test("an invitation code sets the referrer, and a wrong one creates nothing", async () => {
    const inviter = await rowOf((await site.newPlayer()).username);
    const invited = await site.newPlayer({
      affiliateCode: ` ${inviter.affiliateCode.toLowerCase()} `,
    });
    expect((await rowOf(invited.username)).referrerId).toBe(inviter.id);
    const reply = await call(
      REGISTER,
      registration({ username: "nobody1", affiliateCode: "nope" }),
    );
    expect(reply).toMatchObject({ field: "affiliateCode", message: "Invalid invitation code." });
    expect(await rowOf("nobody1")).toBeUndefined();
  });

  test("the server enforces the operator's field rules", async () => {
    const { fields } = settingsOf(site.platform, registerSettings);
    const payeeName = {
      ...fields.payeeName,
      enabled: true,
      required: true,
      message: "Use your legal name",
    };
    await changeSettings(site, { fields: { ...fields, payeeName } }, registerSettings);
    expect(await errorOf(REGISTER, registration())).toBe("field_required");
    expect((await call(REGISTER, registration({ payeeName: "<b>" }))).message).toBe(
      "Use your legal name",
    );
    const player = await site.newPlayer({
      payeeName: "Ma. Niña dela Cruz-O’Brien Jr.",
      nickname: "off",
    });
    expect(await rowOf(player.username)).toMatchObject({
      payeeName: "Ma. Niña dela Cruz-O’Brien Jr.",
      nickname: null,
    });
  });

  test("a flag that is off closes its route", async () => {
    await changeSettings(site, {
      USERNAMEREG3: false,
      MOBILENUMREG3: false,
      MOBILELOGIN3: false,
      FREEPLAY3: false,
    });
    expect(await errorOf(REGISTER, registration())).toBe("method_off");
    expect(await errorOf(`${REGISTER}/mobile`, ADULT)).toBe("method_off");
    expect(await errorOf(LOGIN, { type: "sms" })).toBe("method_off");
    expect(await errorOf("POST /wps/member/trial")).toBe("method_off");
  });

  test("settings that leave no way to log in are refused", async () => {
    const refusal = await changeSettings(site, { MOBILENUMPASSREG3: false, MOBILELOGIN3: false });
    expect(refusal.code).toBe("no_way_to_log_in");
  });
});

describe("SMS codes", () => {
  test("every spelling of a number is one account", async () => {
    const player = await site.newPlayer({ mobileNum: "0917 123 4567" });
    for (const mobileNum of [
      "+63 917-123-4567",
      "639171234567",
      "9171234567",
      "+63 0917 123 4567",
    ]) {
      const verificationCode = await askForCode(site, mobileNum, "login");
      const session = await value(LOGIN, {
        type: "sms",
        mobileNum,
        countryDialingCode: "63",
        verificationCode,
      });
      expect(session.userName).toBe(player.username);
    }
    expect(await errorOf(REGISTER, registration({ mobileNum: "9171234567" }))).toBe("mobile_taken");
  });

  test("0895 numbers are valid, and short or foreign ones get no SMS", async () => {
    expect((await value(SEND_CODE, { mobileNo: "08951234567" })).recipient).toBe("+638951234567");
    expect(await errorOf(SEND_CODE, { mobileNum: "0917123456" })).toBe("mobile_invalid");
    expect(await errorOf(SEND_CODE, { mobileNum: "+14155552671" })).toBe("mobile_country_refused");
    expect((await value("GET /sandbox/sms")).messages[0].to).toBe("+638951234567");
  });

  test.each([
    ["0904 123 4567", "+639041234567"],
    ["09131234567", "+639131234567"],
    ["0063 941 123 4567", "+639411234567"],
  ])(
    "%s is taken, although the phone library has not heard of its prefix",
    async (mobileNum, number) => {
      expect((await value(SEND_CODE, { mobileNum })).recipient).toBe(number);
    },
  );

  test("a code has one purpose and one use, and may be pasted with a space", async () => {
    const mobileNum = "09170000001";
    await site.newPlayer({ mobileNum });
    const code = await askForCode(site, mobileNum, "login");
    const proof = {
      type: "sms",
      mobileNum,
      verificationCode: `${code.slice(0, 3)} ${code.slice(3)}`,
    };
    expect(await errorOf("PUT /wps/member/password/reset", { ...proof, ...NEW })).toBe(
      "code_wrong",
    );
    const replies = await Promise.all([errorOf(LOGIN, proof), errorOf(LOGIN, proof)]);
    expect(replies.sort()).toEqual(["code_wrong", undefined]);
  });

  test("a code dies after five wrong tries or five minutes, and is resent only after 60 s", async () => {
    site.clock.set("2030-04-01T00:00:00Z");
    const mobileNum = "09170000002";
    const logIn = (verificationCode: string) =>
      errorOf(LOGIN, { type: "sms", mobileNum, verificationCode });
    const first = await askForCode(site, mobileNum, "login");
    site.clock.advance(20_000);
    expect((await call(SEND_CODE, { mobileNum })).data.retryAfter).toBe(40);
    for (let tries = 0; tries < 5; tries++) await logIn("1");
    expect(await logIn(first)).toBe("code_wrong");
    site.clock.advance(40_000);
    const second = await askForCode(site, mobileNum, "login");
    site.clock.advance(300_000);
    expect(await logIn(second)).toBe("code_wrong");
  });

  test("a number that was never verified neither logs in nor resets", async () => {
    await changeSettings(site, { REGMOBVERF3: false });
    const mobileNum = "09170000003";
    await site.newPlayer({ mobileNum });
    const login = {
      type: "sms",
      mobileNum,
      verificationCode: await askForCode(site, mobileNum, "login"),
    };
    const reset = {
      ...NEW,
      mobileNum,
      verificationCode: await askForCode(site, mobileNum, "reset"),
    };
    expect(await errorOf(LOGIN, login)).toBe("mobile_not_registered");
    expect(await errorOf("PUT /wps/member/password/reset", reset)).toBe("mobile_not_registered");
  });

  test("a mobile account with no password sets one after an SMS check", async () => {
    await changeSettings(site, { MOBILENUMPASSREG3: false });
    const mobileNum = "09170000004";
    expect(await errorOf(`${REGISTER}/mobile`, { ...ADULT, mobileNum })).toBe("code_required");
    const verificationCode = await askForCode(site, mobileNum, "register");
    const player = playerOf(
      site.url,
      await value(`${REGISTER}/mobile`, { ...ADULT, mobileNum, verificationCode }),
    );
    await player.value("PUT /wps/member/password/phone", {
      ...NEW,
      verificationCode: await askForCode(site, mobileNum, "reset"),
    });
    expect((await value(LOGIN, { username: mobileNum, password: NEW.newPassword })).userName).toBe(
      player.username,
    );
  });
});

describe("passwords", () => {
  test("a reset ends every session and every remembered login", async () => {
    const mobileNum = "09170000005";
    const player = await site.newPlayer({ mobileNum });
    const { headers } = await call(LOGIN, {
      username: player.username,
      password: PASSWORD,
      remember: true,
    });
    const remembered = headers.getSetCookie().find((line) => line.startsWith("remembered="));
    const logInByCookie = () =>
      call(LOGIN, { type: "remembered" }, { cookie: remembered.split(";")[0] });
    expect(remembered).toContain("HttpOnly");
    expect((await logInByCookie()).value.userName).toBe(player.username);

    await value("PUT /wps/member/password/reset", {
      ...NEW,
      mobileNum,
      verificationCode: await askForCode(site, mobileNum, "reset"),
    });
    expect((await player.call("GET /wps/member/info")).errorCode).toBe("session_ended");
    expect((await logInByCookie()).errorCode).toBe("remembered_login_ended");
  });

  test("a change needs the old password and a different new one", async () => {
    const player = await site.newPlayer();
    const change = async (body) => (await player.call("PUT /wps/member/password", body)).errorCode;
    expect(await change({ ...NEW, oldPassword: "wrong" })).toBe("old_password_wrong");
    expect(await change({ ...NEW, passwordGrant: "unknown" })).toBe("password_grant_ended");
    expect(
      await change({ oldPassword: PASSWORD, newPassword: PASSWORD, confirmNewPassword: PASSWORD }),
    ).toBe("password_unchanged");
    expect(await change({ ...NEW, oldPassword: PASSWORD })).toBeUndefined();
  });

  test("ten failures lock the login for 30 minutes, and each attempt is recorded", async () => {
    const { username } = await site.newPlayer();
    for (let tries = 0; tries < 10; tries++) await call(LOGIN, { username, password: "wrong" });
    expect(await errorOf(LOGIN, { username, password: PASSWORD })).toBe("login_locked");
    site.clock.advance(30 * 60_000);
    await value(LOGIN, { username, password: PASSWORD });
    const attempts = await site.db
      .selectFrom("loginAttempts")
      .selectAll()
      .where("memberId", "=", (await rowOf(username)).id)
      .orderBy("id")
      .execute();
    expect(attempts).toHaveLength(13);
    expect(attempts[1]).toMatchObject({
      method: "password",
      result: "wrong_credentials",
      address: "127.0.0.1",
    });
  });
});

test("a social account must pass the age check before it can log in", async () => {
  const { idToken } = await value("POST /sandbox/identity/social", {
    provider: "google",
    name: "one",
  });
  const login = { type: "firebase", firebaseIdToken: idToken };
  expect(await errorOf(LOGIN, login)).toBe("social_account_unknown");
  expect(
    await errorOf(`${REGISTER}/social`, { ...ADULT, ageConfirmed: false, socialIdToken: idToken }),
  ).toBe("age_not_confirmed");
  const { userName } = await value(`${REGISTER}/social`, { ...ADULT, socialIdToken: idToken });
  expect(await errorOf(LOGIN, login)).toBe("identity_refused");
  const fresh = await value("POST /sandbox/identity/social", { provider: "google", name: "one" });
  login.firebaseIdToken = fresh.idToken;
  expect((await value(LOGIN, login)).userName).toBe(userName);
  expect(await errorOf(LOGIN, login)).toBe("identity_refused");
  await changeSettings(site, { GOOGLELOGIN3: false });
  expect(await errorOf(LOGIN, login)).toBe("method_off");
  site.clock.advance(11 * 60_000);
  expect(await errorOf(LOGIN, login)).toBe("identity_refused");
});

test("a Firebase phone token logs in once, as its own number, whatever the request says", async () => {
  const mobileNum = "09170000006";
  const player = await site.newPlayer({ mobileNum });
  await value("POST /sandbox/identity/sms", { mobileNum });
  const verificationCode = (await value("GET /sandbox/sms")).messages[0].text.slice(0, 6);
  const { idToken } = await value("POST /sandbox/identity/phone", { mobileNum, verificationCode });
  const login = {
    type: "firebase",
    firebaseChannel: "sms",
    firebaseIdToken: idToken,
    mobileNum: "09171234567",
  };
  expect((await value(LOGIN, login)).userName).toBe(player.username);
  expect(await errorOf(LOGIN, login)).toBe("identity_refused");
});

test("an e-mail address is verified by its code, and is then taken", async () => {
  const player = await site.newPlayer();
  const email = " Player@Example.com ";
  await player.value("POST /wps/verification/email", { email });
  const { messages } = await value("GET /sandbox/email?to=player@example.com");
  await player.value("POST /wps/verification/email/confirm", {
    email,
    verificationCode: messages[0].text.slice(0, 6),
  });
  expect(await player.value("GET /wps/member/info")).toMatchObject({
    email: "player@example.com",
    emailVerified: true,
  });
  expect(await errorOf(`POST /wps/member/register/email`, { email })).toBe("email_taken");
});

test("a name that could pass for staff cannot be registered", async () => {
  const reply = await site.visitor.call("GET /wps/member/register/username?username=Admin");
  expect(reply.errorCode).toBe("username_taken");
});

test("a free trial plays with credits, cannot deposit, and expires", async () => {
  const { trialKey } = await value("POST /wps/member/trial");
  site.clock.advance(30_000);
  const trial = playerOf(site.url, await value(`${LOGIN}/freeplay`, { trialKey }));
  expect([trial.session.type, await trial.balance()]).toEqual([4, "2000.00"]);
  expect(
    (await trial.call("POST /wps/relay/deposits", { method: "sandbox", amount: "100" })).errorCode,
  ).toBe("free_reject");
  for (let plays = 0; plays < 49; plays++) {
    site.clock.advance(29 * 60_000);
    await trial.value("POST /wps/member/realityCheck", { answer: "continue" });
    expect((await trial.rollDice("1")).success).toBe(true);
  }
  site.clock.advance(29 * 60_000);
  expect((await trial.rollDice("1")).errorCode).toBe("session_ended");
  expect(await site.ledgerProblems()).toEqual([]);
});
