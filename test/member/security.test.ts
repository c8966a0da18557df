import { describe, expect, test } from "vitest";
import * as members from "#modules/people/members";
import { inTransaction } from "#platform/database/sql";
import { PASSWORD, playerOf } from "#test/client";
import { siteForSuite } from "#test/site";
import { askForCode, LOGIN } from "../accounts/support.ts";

const site = await siteForSuite();
const CHECK = "POST /wps/member/securityCheck";
const MOBILE = "PUT /wps/member/info/mobile";
const MINUTE = 60_000;

const grantOf = async (player) => (await player.value(CHECK, { loginPassword: PASSWORD })).grant;
const logIn = (username: string, password = PASSWORD) =>
  site.visitor.call(LOGIN, { username, password });
const sessionOf = async (player) => (await player.call("GET /wps/member/info")).errorCode ?? "open";

async function smsGrantOf(player, mobileNum: string) {
  const verificationCode = await askForCode(site, mobileNum, "security");
  return (await player.value(CHECK, { verificationCode })).grant;
}

async function savePayment(player, newPassword: string, proof) {
  const body = { newPassword, confirmNewPassword: newPassword, ...proof };
  return (await player.call("PUT /wps/member/paymentPassword", body)).errorCode ?? "saved";
}

test("a grant needs the right password, and works once in its own session", async () => {
  const [player, other] = [await site.newPlayer(), await site.newPlayer()];
  expect((await player.call(CHECK, { loginPassword: "wrong" })).errorCode).toBe(
    "login_password_wrong",
  );
  expect((await player.call(CHECK, {})).errorCode).toBe("login_password_wrong");
  const grant = await grantOf(player);
  expect(await savePayment(player, "135790", {})).toBe("security_check_needed");
  expect(await savePayment(other, "135790", { grant })).toBe("security_check_needed");
  for (const easy of ["111111", "123456", "654321", "121212"])
    expect(await savePayment(player, easy, { grant })).toBe("payment_password_guessable");
  expect(await savePayment(player, "13579", { grant })).toBe("payment_password_format");
  expect(await savePayment(player, "135790", { grant })).toBe("saved");
  expect(await savePayment(player, "246801", { grant })).toBe("security_check_needed");
  expect((await player.value("GET /wps/member/securityConfig")).hasPaymentPassword).toBe(true);
});

test("parallel guesses at the payment password get five tries, and only an SMS resets it", async () => {
  const player = await site.newPlayer({ mobileNum: "09171110001" });
  await savePayment(player, "135790", { grant: await grantOf(player) });
  const guesses = await Promise.all(
    Array.from({ length: 8 }, () => savePayment(player, "246801", { oldPassword: "000000" })),
  );
  expect(guesses.filter((code) => code === "payment_password_wrong")).toHaveLength(5);
  expect(await savePayment(player, "246801", { oldPassword: "135790" })).toBe(
    "payment_password_locked",
  );
  expect(await savePayment(player, "246801", { grant: await grantOf(player) })).toBe(
    "payment_reset_needs_sms",
  );
  expect(
    await savePayment(player, "246801", { grant: await smsGrantOf(player, "09171110001") }),
  ).toBe("saved");
  expect(await savePayment(player, "112233", { oldPassword: "246801" })).toBe("saved");
});

test("a new number needs a grant and its own code, and cannot reset the payment password at once", async () => {
  await site.newPlayer({ mobileNum: "09171110004" });
  const player = await site.newPlayer({ mobileNum: "09171110002" });
  await savePayment(player, "135790", { grant: await grantOf(player) });
  const grant = await smsGrantOf(player, "09171110002");
  const proofOf = async (mobileNum: string) => ({
    mobileNum,
    verificationCode: await askForCode(site, mobileNum, "bind"),
  });

  expect((await player.call(MOBILE, { ...(await proofOf("09171110004")), grant })).errorCode).toBe(
    "mobile_in_use",
  );
  const proof = await proofOf("0917 111 0003");
  expect((await player.call(MOBILE, { ...proof, grant: "none" })).errorCode).toBe(
    "security_check_needed",
  );
  await player.value(MOBILE, { ...proof, grant });
  expect((await logIn("09171110003")).value.userName).toBe(player.username);
  expect(
    await savePayment(player, "246801", { grant: await smsGrantOf(player, "09171110003") }),
  ).toBe("payment_reset_too_soon");
});

test("security answers are hashed, and match whatever their case, accents and spacing", async () => {
  const player = await site.newPlayer();
  const id = await site.memberIdOf(player);
  const answersOf = (pet: string, street: string) => [
    { question: "pet", answer: pet },
    { question: "street", answer: street },
  ];
  const check = (answers) => members.checkSecurityAnswers(site.platform, id, answers);
  expect(await check([])).toBe(false);

  const grant = await grantOf(player);
  const save = (answers) => player.call("PUT /wps/member/securityQuestions", { grant, answers });
  const [pet] = answersOf("Niña", "");
  expect((await save([pet, pet])).errorCode).toBe("security_question_repeated");
  expect((await save(answersOf("Niña", " ?! "))).errorCode).toBe("security_answer_short");
  await save(answersOf("Niña", "Rizal St."));
  expect((await members.readSecurityQuestions(site.db, id))[0].text).toBe(
    "What was your first pet called?",
  );
  expect(await check(answersOf("NINA", "rizal st"))).toBe(true);
  expect(await check(answersOf("Niña", "Mabini"))).toBe(false);
  expect(await check([pet])).toBe(false);
  expect((await site.db.selectFrom("securityAnswers").selectAll().execute())[0].answerHash).toMatch(
    /^\$argon2id/,
  );
});

test("ending a device ends its session and its remembered login, and nobody else's", async () => {
  const [player, stranger] = [await site.newPlayer(), await site.newPlayer()];
  await logIn(player.username, "wrong");
  const login = await site.visitor.call(LOGIN, {
    username: player.username,
    password: PASSWORD,
    remember: true,
  });
  const cookie = login.headers
    .getSetCookie()
    .map((line) => line.split(";")[0])
    .join("; ");
  const second = playerOf(site.url, login.value);

  const { list } = await player.value("GET /wps/member/devices");
  expect(list).toMatchObject([
    { isCurrent: true, isRemembered: false },
    { isCurrent: false, isLoggedIn: true, isRemembered: true },
  ]);
  expect((await stranger.call(`DELETE /wps/member/devices/${list[1].id}`)).status).toBe(404);
  await player.value(`DELETE /wps/member/devices/${list[1].id}`);
  expect([await sessionOf(player), await sessionOf(second)]).toEqual(["open", "session_ended"]);
  expect((await site.visitor.call(LOGIN, { type: "remembered" }, { cookie })).errorCode).toBe(
    "remembered_login_ended",
  );
  expect((await player.value("GET /wps/member/logins")).list).toMatchObject([
    { succeeded: true },
    { succeeded: false },
    { method: "registration" },
  ]);

  await player.value("DELETE /wps/member/devices");
  expect([await sessionOf(player), await sessionOf(stranger)]).toEqual(["session_ended", "open"]);
});

test("an idle session leaves the device list", async () => {
  const { username } = await site.newPlayer();
  site.clock.advance(31 * MINUTE);
  const player = playerOf(site.url, (await logIn(username)).value);
  expect((await player.value("GET /wps/member/devices")).list).toHaveLength(1);
});

describe("what staff can do", () => {
  async function act(action, player, ...rest) {
    const id = await site.memberIdOf(player);
    return inTransaction(site.db, (tx) => action(site.platform, tx, id, ...rest));
  }

  test("a lock stops bets and logins, and unlocking revives no session", async () => {
    const player = await site.newPlayer({ deposit: "100" });
    await player.rollDice("1");
    await act(members.setMemberStatus, player, "locked");
    expect((await player.rollDice("1")).errorCode).toBe("session_ended");
    expect((await logIn(player.username)).errorCode).toBe("account_disabled");
    await act(members.setMemberStatus, player, "active");
    expect([await sessionOf(player), (await logIn(player.username)).success]).toEqual([
      "session_ended",
      true,
    ]);
  });

  test("a forced change and a temporary password both stop play", async () => {
    const player = await site.newPlayer({ deposit: "100" });
    await act(members.forcePasswordChange, player);
    expect((await logIn(player.username)).value.passwordGrant).toHaveLength(43);
    const { password: temporary, passwordHash } = await members.makeTemporaryPassword();
    await act(members.resetPasswordByStaff, player, passwordHash);
    expect((await logIn(player.username)).errorCode).toBe("wrong_credentials");
    const back = playerOf(site.url, (await logIn(player.username, temporary)).value);
    expect((await back.rollDice("1")).errorCode).toBe("password_change_required");
  });

  test("the birthday, the payment password and the number can be put right", async () => {
    const player = await site.newPlayer();
    await savePayment(player, "135790", { grant: await grantOf(player) });
    await act(members.clearPaymentPassword, player);
    expect(await savePayment(player, "246801", { grant: await grantOf(player) })).toBe("saved");
    expect((await act(members.correctBirthday, player, "2020-01-01")).code).toBe(
      "birthday_not_allowed",
    );
    await act(members.correctBirthday, player, "1991-02-03");
    expect((await player.value("GET /wps/member/info/profile")).birthday).toBe("1991-02-03");
    expect(await act(members.replaceMobileByStaff, player, "0917 111 0009")).toEqual({
      mobileNum: "+639171110009",
    });
    expect([await sessionOf(player), (await logIn("09171110009")).success]).toEqual([
      "session_ended",
      true,
    ]);
  });
});
