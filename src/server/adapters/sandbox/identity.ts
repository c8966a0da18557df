import { createPublicKey, randomUUID } from "node:crypto";
import { SignJWT } from "jose";
import * as contract from "#contract/sandbox-accounts";
import {
  checkCode,
  type IdentityVerifier,
  passBotCheck,
  sendCode,
  useCode,
} from "#modules/base/codes";
import { readNumber } from "#modules/people/members";
import { SECOND } from "#platform/clock";
import type { Router } from "#platform/http/router";
import { type Platform, perProcess } from "#platform/platform";
import { isRefusal } from "#platform/refusal";
import { storedRsaKey } from "#platform/stored-secrets";
import { firebaseVerifier, issuerOf } from "../firebase.ts";

const PROJECT = "evenhand-sandbox";
const PURPOSE = "sandbox-identity";
const TOKEN_SECONDS = 3600;

const signingKeyOf = perProcess((platform) => storedRsaKey(platform, "sandbox-identity-key"));

/** Stands where Firebase would. Its tokens pass through the same checks as real ones. */
export function sandboxVerifier(platform: Platform): IdentityVerifier {
  return firebaseVerifier(PROJECT, async () => createPublicKey(await signingKeyOf(platform)));
}

async function issueToken(
  platform: Platform,
  provider: string,
  name: string,
): Promise<{ idToken: string }> {
  const now = Math.floor(platform.clock.now().getTime() / SECOND);
  const phone = provider === "phone" && { phone_number: name };
  const idToken = await new SignJWT({
    auth_time: now,
    firebase: { sign_in_provider: provider },
    ...phone,
  })
    .setProtectedHeader({ alg: "RS256" })
    .setIssuer(issuerOf(PROJECT))
    .setAudience(PROJECT)
    .setSubject(`${provider}:${name}`)
    .setJti(randomUUID())
    .setIssuedAt(now)
    .setExpirationTime(now + TOKEN_SECONDS)
    .sign(await signingKeyOf(platform));
  return { idToken };
}

export function mountSandboxIdentity(router: Router, platform: Platform): void {
  router.route(contract.signInToSandbox, ({ body }) =>
    issueToken(platform, `${body.provider}.com`, body.name.toLowerCase()),
  );

  router.route(contract.sendSandboxPhoneCode, async ({ body, translate }) => {
    const recipient = readNumber(platform, body);
    if (isRefusal(recipient)) return recipient;
    const refusal = await passBotCheck(platform, body.altcha);
    return refusal ?? sendCode(platform, "sms", { recipient, purpose: PURPOSE }, translate);
  });

  router.route(contract.confirmSandboxPhoneCode, async ({ body }) => {
    const recipient = readNumber(platform, body);
    if (isRefusal(recipient)) return recipient;
    const code = await checkCode(platform, { recipient, purpose: PURPOSE }, body.verificationCode);
    if (isRefusal(code)) return code;
    return (await useCode(platform.db, code)) ?? issueToken(platform, "phone", recipient);
  });
}
