import { msg } from "@lingui/core/macro";
import type { confirmSandboxPhoneCode, sendSandboxPhoneCode } from "#contract/sandbox-accounts";
import type { NumberProof, SmsPurpose, sendSmsCode } from "#contract/verification";
import { isMobileNumber, withPlusSign } from "#maths/mobile-numbers";
import type { Status } from "#player/session/use-status.ts";
import { api } from "#shared/api.ts";
import { ApiError } from "#shared/api-error.ts";
import { i18n } from "#shared/i18n.ts";
import { deviceStorage } from "#shared/storage.ts";
import { solveBotCheck } from "./bot-check.ts";
import type { Values } from "./form.tsx";

export type Purpose = SmsPurpose;
export type Channel = "site" | "firebase";

/** Kept on the device, because a cheap phone kills the tab while its owner reads the SMS. */
export interface SmsStep {
  channel: Channel;
  recipient: string;
  /** By the phone's clock, so that it does not matter how wrong that clock is. */
  sentAt: number;
  secondsLeft: number;
  verificationId?: string;
  /** What had been typed, without any secret. */
  draft: Values;
}

const CODE_LIFETIME = 5 * 60_000;
const FIREBASE_WAIT_SECONDS = 60;
const SECRET_FIELDS = /password|verificationCode|idNumber/i;

// A Firebase code works once, but the form may be refused for another reason and sent again.
const idTokens = new Map<number, string>();

export function readSmsStep(purpose: Purpose): SmsStep | undefined {
  const step = deviceStorage.read<SmsStep>(`smsStep.${purpose}`);
  if (step && Date.now() - step.sentAt < CODE_LIFETIME) return step;
  endSmsStep(purpose);
  return undefined;
}

export function endSmsStep(purpose: Purpose): void {
  deviceStorage.remove(`smsStep.${purpose}`);
}

export function channelsOf({ info }: Status): Channel[] {
  const own: Channel[] = info.services.sms === "none" ? [] : ["site"];
  return info.whitelabel.FIREBASESMS3 ? [...own, "firebase"] : own;
}

export async function startSmsStep(
  status: Status,
  purpose: Purpose,
  channel: Channel,
  values: Values,
): Promise<SmsStep> {
  const sent = await requestCode(status, purpose, channel, values.mobileNum ?? "");
  const draft = Object.fromEntries(
    Object.entries(values).filter(([name]) => !SECRET_FIELDS.test(name)),
  );
  const step = { ...sent, channel, draft, sentAt: Date.now() };
  deviceStorage.write(`smsStep.${purpose}`, step);
  return step;
}

async function requestCode(
  { info }: Status,
  purpose: Purpose,
  channel: Channel,
  mobileNum: string,
): Promise<Pick<SmsStep, "recipient" | "secondsLeft" | "verificationId">> {
  if (channel === "site") {
    const body = { mobileNum, purpose, altcha: await solveBotCheck() };
    return api<typeof sendSmsCode>("POST /wps/verification/sms/noLogin", { body });
  }
  const config = info.services.firebase;
  if (!config) {
    const body = { mobileNum, altcha: await solveBotCheck() };
    return api<typeof sendSandboxPhoneCode>("POST /sandbox/identity/sms", { body });
  }

  const { parsePhoneNumberFromString } = await import("libphonenumber-js/mobile");
  const number = parsePhoneNumberFromString(withPlusSign(mobileNum), {
    defaultCallingCode: info.register.dialingCodes[0],
  });
  if (!number || !isMobileNumber(number))
    throw fieldProblem("mobileNum", i18n._(msg`Please enter a valid mobile number.`));
  const { sendPhoneCode } = await import("./firebase.ts");
  const verificationId = await sendPhoneCode(config, number.number);
  return { recipient: number.number, secondsLeft: FIREBASE_WAIT_SECONDS, verificationId };
}

/** What the server needs to believe that the number is the caller's. */
export async function proofOf(
  status: Status,
  purpose: Purpose,
  { mobileNum, verificationCode }: Values,
): Promise<NumberProof> {
  const step = readSmsStep(purpose);
  if (step?.channel !== "firebase" || !verificationCode) return { mobileNum, verificationCode };
  const firebaseIdToken =
    idTokens.get(step.sentAt) ?? (await confirmCode(status, step, verificationCode));
  idTokens.set(step.sentAt, firebaseIdToken);
  return { mobileNum, firebaseIdToken };
}

async function confirmCode(
  { info }: Status,
  step: SmsStep,
  verificationCode: string,
): Promise<string> {
  const config = info.services.firebase;
  if (!config) {
    const body = { mobileNum: step.recipient, verificationCode };
    return (await api<typeof confirmSandboxPhoneCode>("POST /sandbox/identity/phone", { body }))
      .idToken;
  }
  const { confirmPhoneCode } = await import("./firebase.ts");
  return confirmPhoneCode(config, step.verificationId ?? "", verificationCode).catch(() => {
    throw fieldProblem(
      "verificationCode",
      i18n._(msg`Verification code error. Check the code, or ask for a new one.`),
    );
  });
}

function fieldProblem(field: string, message: string): ApiError {
  return new ApiError(400, { errorCode: "firebase_refused", message, field });
}
