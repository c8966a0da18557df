import type { Translate } from "#contract/player-text";
import type { Flags } from "#contract/site-settings";
import type { NumberProof, SentCode, SmsPurpose } from "#contract/verification";
import {
  checkCode,
  passBotCheck,
  readMobileNumber,
  sendCode,
  useCode,
  useIdToken,
  verifyIdentity,
} from "#modules/base/codes";
import { flagSettings, registerSettings, settingsOf } from "#modules/base/settings";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import type { Member } from "./store.ts";

export interface ProvenNumber {
  mobileNum: string;
  /** Uses the proof up, in the transaction that acts on it. */
  use(db: Sql): Promise<Refusal | undefined>;
}

/** Refuses unless one of the flags is on. */
export function requireFlag(platform: Platform, ...names: (keyof Flags)[]): Refusal | undefined {
  const flags = settingsOf(platform, flagSettings);
  return names.some((name) => flags[name]) ? undefined : refuse("method_off");
}

export function readNumber(platform: Platform, typed: NumberProof): string | Refusal {
  return readMobileNumber(typed, settingsOf(platform, registerSettings).dialingCodes);
}

export async function sendSmsCode(
  platform: Platform,
  request: NumberProof & { altcha?: string },
  purpose: SmsPurpose,
  translate: Translate,
): Promise<SentCode | Refusal> {
  const recipient = readNumber(platform, request);
  if (isRefusal(recipient)) return recipient;
  const refusal = checkPurpose(platform, purpose) ?? (await passBotCheck(platform, request.altcha));
  return refusal ?? sendCode(platform, "sms", { recipient, purpose }, translate);
}

function checkPurpose(platform: Platform, purpose: SmsPurpose): Refusal | undefined {
  if (purpose === "login") return requireFlag(platform, "MOBILELOGIN3");
  if (purpose === "register") return requireFlag(platform, "MOBILENUMREG3", "REGMOBVERF3");
  return undefined;
}

/** Checks that the caller holds a number. With a Firebase token, the number is the token's. */
export async function proveNumber(
  platform: Platform,
  proof: NumberProof,
  purpose: SmsPurpose,
): Promise<ProvenNumber | Refusal> {
  if (proof.firebaseIdToken) return proveByFirebase(platform, proof.firebaseIdToken);
  const recipient = readNumber(platform, proof);
  if (isRefusal(recipient)) return recipient;
  const code = await checkCode(platform, { recipient, purpose }, proof.verificationCode);
  return isRefusal(code) ? code : { mobileNum: recipient, use: (db) => useCode(db, code) };
}

/** Checks that the caller holds the account's verified number. */
export async function proveOwnNumber(
  platform: Platform,
  { mobileNum, mobileVerified }: Member,
  given: NumberProof,
  purpose: SmsPurpose,
): Promise<ProvenNumber | Refusal> {
  if (!mobileNum || !mobileVerified) return refuse("no_verified_mobile");
  const proof = await proveNumber(platform, { ...given, mobileNum }, purpose);
  return isRefusal(proof) || proof.mobileNum === mobileNum ? proof : refuse("no_verified_mobile");
}

async function proveByFirebase(
  platform: Platform,
  idToken: string,
): Promise<ProvenNumber | Refusal> {
  const identity =
    requireFlag(platform, "FIREBASESMS3") ?? (await verifyIdentity(platform, idToken));
  if (isRefusal(identity)) return identity;
  if (identity.provider !== "phone") return refuse("method_off");
  const mobileNum = readNumber(platform, identity);
  if (isRefusal(mobileNum)) return mobileNum;
  return { mobileNum, use: (db) => useIdToken(db, idToken, platform.clock.now()) };
}
