import {
  constants,
  createCipheriv,
  createPublicKey,
  publicEncrypt,
  randomBytes,
} from "node:crypto";
import { solveChallenge } from "altcha-lib/v1";
import { exportJWK, generateKeyPair, SignJWT } from "jose";
import { SMTPServer } from "smtp-server";
import { expect, onTestFinished, test } from "vitest";
import { flagSettings, openingSettings, saveSettings } from "#modules/base/settings";
import { registration } from "#test/client";
import { newPostgresDatabase } from "#test/databases";
import { startSite } from "#test/site";
import { firebaseProject } from "../../src/server/adapters/firebase.ts";
import { gatewaySender } from "../../src/server/adapters/sms-gateway.ts";
import { smtpSender } from "../../src/server/adapters/smtp.ts";
import { twilioSender } from "../../src/server/adapters/twilio.ts";
import { fakeProvider, REGISTER, SEND_CODE, twilioSettings } from "./support.ts";

const MESSAGE = { to: "+639171234567", subject: "Code", text: "012345 & more" };
const PATIENT = 10_000;
const HASTY = 100;

test("Twilio's errors and silence are failures", async () => {
  const fake = await fakeProvider();
  await expect(twilioSender(twilioSettings(fake.url), HASTY)(MESSAGE)).rejects.toThrow(/timeout/);
  fake.answer = [400, { code: 21614, status: 400 }];
  await expect(twilioSender(twilioSettings(fake.url), PATIENT)(MESSAGE)).rejects.toThrow(
    "HTTP 400, code 21614",
  );
});

test("the gateway fills Semaphore's template, and an error sent as HTTP 200 is a failure", async () => {
  const fake = await fakeProvider();
  const settings = {
    SMS_GATEWAY_URL: fake.url,
    SMS_GATEWAY_FIELDS: "apikey=KEY&number={digits}&message={text}",
    SMS_GATEWAY_SUCCESS: '^\\s*\\[.*"message_id"',
  };
  const send = gatewaySender(settings, PATIENT);
  fake.answer = [200, [{ message_id: 1 }]];
  await send(MESSAGE);
  expect(fake.requests[0].body).toBe("apikey=KEY&number=639171234567&message=012345+%26+more");
  fake.answer = [200, { apikey: ["invalid"] }];
  await expect(send(MESSAGE)).rejects.toThrow("does not match");
  fake.answer = [500, {}];
  await expect(send(MESSAGE)).rejects.toThrow("HTTP 500");
  fake.answer = undefined;
  await expect(gatewaySender(settings, HASTY)(MESSAGE)).rejects.toThrow(/timeout/);
});

test("SMTP delivers, and a refusal or silence is a failure", async () => {
  const received = [];
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS", "AUTH"],
    disableReverseLookup: true,
    onRcptTo: ({ address }, _session, done) =>
      done(address.startsWith("gone") ? new Error("No such user") : null),
    async onData(stream, _session, done) {
      received.push(Buffer.concat(await stream.toArray()).toString());
      done();
    },
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => void server.close());
  const settings = {
    SMTP_URL: `smtp://127.0.0.1:${server.server.address().port}`,
    SMTP_FROM: "site@example.com",
  };
  await smtpSender(settings, PATIENT)({ ...MESSAGE, to: "player@example.com" });
  expect(received[0]).toContain("012345 & more");
  await expect(
    smtpSender(settings, PATIENT)({ ...MESSAGE, to: "gone@example.com" }),
  ).rejects.toThrow("No such user");
  const silent = { ...settings, SMTP_URL: (await fakeProvider()).url.replace("http", "smtp") };
  await expect(
    smtpSender(silent, HASTY)({ ...MESSAGE, to: "player@example.com" }),
  ).rejects.toMatchObject({ code: "ETIMEDOUT" });
});

test("a Firebase token needs the published key and our project", async () => {
  const fake = await fakeProvider();
  const [ours, other] = await Promise.all([generateKeyPair("RS256"), generateKeyPair("RS256")]);
  const sign = (key, audience = "site") =>
    new SignJWT({
      sub: "u1",
      auth_time: Date.now() / 1000,
      firebase: { sign_in_provider: "google.com" },
    })
      .setProtectedHeader({ alg: "RS256" })
      .setIssuer("https://securetoken.google.com/site")
      .setAudience(audience)
      .setExpirationTime("1h")
      .sign(key);
  const settings = {
    FIREBASE_PROJECT_ID: "site",
    FIREBASE_API_KEY: "key",
    FIREBASE_KEYS_URL: fake.url,
  };
  const verify = async (token, limit = PATIENT) =>
    firebaseProject(settings, limit).verify(await token, new Date());
  await expect(verify(sign(ours.privateKey), HASTY)).rejects.toThrow("timed out");
  fake.answer = [503, {}];
  await expect(verify(sign(ours.privateKey))).rejects.toThrow("Expected 200");
  fake.answer = [200, { keys: [await exportJWK(ours.publicKey)] }];
  expect(await verify(sign(ours.privateKey))).toEqual({ provider: "google", subject: "u1" });
  await expect(verify(sign(other.privateKey))).rejects.toThrow("signature");
  await expect(verify(sign(ours.privateKey, "elsewhere"))).rejects.toThrow("aud");
});

async function callEncrypted(site, route: string, body: unknown) {
  const { publicKey } = await site.visitor.value("GET /wps/session/key");
  const [secret, iv] = [randomBytes(32), randomBytes(12)];
  const cipher = createCipheriv("aes-256-gcm", secret, iv);
  const box = Buffer.concat([
    iv,
    cipher.update(JSON.stringify(body)),
    cipher.final(),
    cipher.getAuthTag(),
  ]);
  const key = createPublicKey({
    key: Buffer.from(publicKey, "base64"),
    format: "der",
    type: "spki",
  });
  const wrapped = publicEncrypt(
    { key, padding: constants.RSA_PKCS1_OAEP_PADDING, oaepHash: "sha256" },
    secret,
  );
  return site.visitor.call(
    route,
    { data: box.toString("base64") },
    { encryption: wrapped.toString("base64") },
  );
}

async function solvedBotCheck(site) {
  const challenge = await site.visitor.value("GET /wps/verification/challenge");
  const { number } = await solveChallenge(challenge.challenge, challenge.salt).promise;
  return btoa(JSON.stringify({ ...challenge, number }));
}

test("live mode demands the code, has no sandbox, and will not start without a flag's adapter", async () => {
  const fake = await fakeProvider();
  const live = {
    MODE: "live",
    DATABASE_URL: await newPostgresDatabase({ empty: true }),
    RATE_LIMITS: "on",
    PUBLIC_URL: "https://example.com",
    SECRET_KEYS: "k".repeat(32),
    LOG_LEVEL: "silent",
  };
  const site = await startSite({
    env: {
      ...live,
      ...twilioSettings(fake.url),
      FIREBASE_PROJECT_ID: "site",
      FIREBASE_API_KEY: "key",
      FIREBASE_KEYS_URL: fake.url,
    },
  });
  onTestFinished(site.stop);
  await saveSettings(site.platform, openingSettings, { isOpen: true });
  await saveSettings(site.platform, flagSettings, { REGMOBVERF3: true, GOOGLELOGIN3: true });
  const form = registration({ mobileNum: "09171234567" });
  const send = (altcha?: string) =>
    site.visitor.call(SEND_CODE, { mobileNum: form.mobileNum, purpose: "register", altcha });
  expect((await site.visitor.call("GET /sandbox/sms")).status).toBe(404);
  expect((await site.visitor.call(REGISTER, form)).errorCode).toBe("encryption_required");
  expect((await callEncrypted(site, REGISTER, form)).errorCode).toBe("code_required");
  expect((await fetch(`${site.url}/m/login`)).headers.get("content-security-policy")).toContain(
    "https://site.firebaseapp.com",
  );

  const altcha = await solvedBotCheck(site);
  fake.answer = [500, {}];
  expect((await send()).errorCode).toBe("bot_check_failed");
  expect((await send(altcha)).message).toBe("The SMS could not be sent. Please try again.");
  expect((await send(altcha)).errorCode).toBe("bot_check_failed");
  fake.answer = [201, { sid: "SM1", status: "queued" }];
  expect((await send(await solvedBotCheck(site))).success).toBe(true);
  const verificationCode = new URLSearchParams(fake.requests[1].body).get("Body").slice(0, 6);
  expect((await callEncrypted(site, REGISTER, { ...form, verificationCode })).success).toBe(true);

  await expect(startSite({ env: live })).rejects.toThrow(
    "Live mode needs TWILIO_ACCOUNT_SID or SMS_GATEWAY_URL for REGMOBVERF3, FIREBASE_PROJECT_ID for GOOGLELOGIN3.",
  );
});
