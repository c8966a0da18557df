import type { Flags } from "#contract/site-settings";
import type { NumberProof, SentCode } from "#contract/verification";
import { flagSettings, registerSettings, settingsOf } from "#modules/site";
import {
  checkCode,
  passBotCheck,
  readMobileNumber,
  sendCode,
  useCode,
  verifyIdentity,
} from "#modules/verification";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";

type Purpose = "login" | "register" | "reset";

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
  purpose: Purpose,
): Promise<SentCode | Refusal> {
  const recipient = readNumber(platform, request);
  if (isRefusal(recipient)) return recipient;
  const refusal = checkPurpose(platform, purpose) ?? (await passBotCheck(platform, request.altcha));
  return refusal ?? sendCode(platform, "sms", { recipient, purpose });
}

function checkPurpose(platform: Platform, purpose: Purpose): Refusal | undefined {
  if (purpose === "login") return requireFlag(platform, "MOBILELOGIN3");
  if (purpose === "register") return requireFlag(platform, "MOBILENUMREG3", "REGMOBVERF3");
  return undefined;
}

/** Checks that the caller holds a number. With a Firebase token, the number is the token's. */
export async function proveNumber(
  platform: Platform,
  proof: NumberProof,
  purpose: Purpose,
): Promise<ProvenNumber | Refusal> {
  if (proof.firebaseIdToken) return proveByFirebase(platform, proof.firebaseIdToken);
  const recipient = readNumber(platform, proof);
  if (isRefusal(recipient)) return recipient;
  const code = await checkCode(platform, { recipient, purpose }, proof.verificationCode);
  return isRefusal(code) ? code : { mobileNum: recipient, use: (db) => useCode(db, code) };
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
  return isRefusal(mobileNum) ? mobileNum : { mobileNum, use: async () => undefined };
}
