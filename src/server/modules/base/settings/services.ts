import type { Flags, OutsideServices } from "#contract/site-settings";
import { type Platform, perProcess } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";

const refuse = defineRefusals({
  no_way_to_log_in: {
    status: 422,
    message: "Members who register by mobile number need a password or login by SMS code.",
  },
  adapter_missing: { status: 422, message: "These settings need {missing}." },
});

const SMS_FLAGS = ["MOBILENUMREG3", "REGMOBVERF3", "MOBILELOGIN3"] as const;
const FIREBASE_FLAGS = ["GOOGLELOGIN3", "FACEBOOKLOGIN3", "FIREBASESMS3"] as const;

/** Which adapters stand behind this process. */
export const servicesOf = perProcess(
  (): OutsideServices => ({ sms: "none", email: "none", identity: "none", firebase: null }),
);

export function missingAdapters(flags: Flags, { sms, identity }: OutsideServices): string[] {
  const canText = sms !== "none" || (flags.FIREBASESMS3 && identity !== "none");
  const needSms = canText ? [] : SMS_FLAGS.filter((flag) => flags[flag]);
  const needFirebase = identity === "none" ? FIREBASE_FLAGS.filter((flag) => flags[flag]) : [];
  return [
    ...needSms.map((flag) => `TWILIO_ACCOUNT_SID or SMS_GATEWAY_URL for ${flag}`),
    ...needFirebase.map((flag) => `FIREBASE_PROJECT_ID for ${flag}`),
  ];
}

export function checkFlags(flags: Flags, platform: Platform): Refusal | undefined {
  if (flags.MOBILENUMREG3 && !flags.MOBILENUMPASSREG3 && !flags.MOBILELOGIN3) {
    return refuse("no_way_to_log_in");
  }
  const missing = missingAdapters(flags, servicesOf(platform)).join(", ");
  return missing ? refuse("adapter_missing", { missing }) : undefined;
}
