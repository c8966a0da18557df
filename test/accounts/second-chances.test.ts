import { expect, test, vi } from "vitest";
import { registerSettings, settingsOf } from "#modules/base/settings";
import { SECOND } from "#platform/clock";
import { registration } from "#test/client";
import { siteForSuite } from "#test/site";
import { providersOf } from "../../src/server/modules/base/codes/providers.ts";
import { ADULT, askForCode, changeSettings, REGISTER, SEND_CODE } from "./support.ts";

const site = await siteForSuite({ env: { LOG_LEVEL: "silent" } });

test("a code that was received still works after a resend has failed", async () => {
  const mobileNum = "09171110042";
  const verificationCode = await askForCode(site, mobileNum, "register");
  site.clock.advance(61 * SECOND);
  vi.spyOn(providersOf(site.platform), "sendSms").mockRejectedValueOnce(new Error("No answer"));
  const resend = await site.visitor.call(SEND_CODE, { mobileNum, purpose: "register" });
  expect(resend.errorCode).toBe("sms_failed");

  const application = { ...registration(), ...ADULT, mobileNum, verificationCode };
  expect((await site.visitor.call(`${REGISTER}/mobile`, application)).status).toBe(200);
});

test("an invitation link attaches with the field switched off, and a stale one stops nobody", async () => {
  const { fields } = settingsOf(site.platform, registerSettings);
  const affiliateCode = { ...fields.affiliateCode, enabled: false };
  await changeSettings(site, { fields: { ...fields, affiliateCode } }, registerSettings);
  const inviter = await site.newPlayer();
  const { code } = await inviter.value("GET /wps/member/referrals");
  const referrerOf = async ({ username }) => {
    const members = site.db.selectFrom("members").select("referrerId");
    return (await members.where("username", "=", username).executeTakeFirstOrThrow()).referrerId;
  };

  expect(await referrerOf(await site.newPlayer({ affiliateCode: code }))).toBe(
    await site.memberIdOf(inviter),
  );
  expect(await referrerOf(await site.newPlayer({ affiliateCode: "GONE" }))).toBeNull();
});
