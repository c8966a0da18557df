import type { Application } from "#contract/signup";
import { type RegisterFieldName, registerFieldName } from "#contract/site-settings";
import { findFieldProblem, tidyField } from "#maths/account-rules";
import { registerSettings, settingsOf } from "#modules/base/settings";
import {
  checkUnguessable,
  findReferrer,
  hashIdNumber,
  type NewMember,
  readFreeEmail,
  sealDetails,
} from "#modules/people/members";
import { hashPassword } from "#platform/passwords";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";

type Fields = Partial<Record<RegisterFieldName, string>>;

const refuse = defineRefusals({
  field_required: { status: 400, message: "{name} is required." },
  field_format: { status: 400, message: "{name} is not in the right format." },
  field_rule: { status: 400, message: "{message}" },
});

/** The fields that the operator has enabled, checked by their rules. Others are dropped. */
export function readFields(platform: Platform, application: Application): Fields | Refusal {
  const rules = settingsOf(platform, registerSettings).fields;
  const given = { ...application, mobileNum: application.mobileNum ?? application.mobileNo };
  const fields: Fields = {};
  for (const name of registerFieldName.options.filter((name) => rules[name].enabled)) {
    const { message } = rules[name];
    const value = tidyField(name, given[name] ?? "");
    const problem = findFieldProblem(rules[name], value);
    if (problem === "format" && message) return refuse("field_rule", { message }).at(name);
    if (problem) return refuse(`field_${problem}`, { name }).at(name);
    if (value) fields[name] = value;
  }
  // An invitation link carries its code whether or not the form has a field for it.
  return rules.affiliateCode.enabled
    ? fields
    : { ...fields, affiliateCode: application.affiliateCode };
}

/** Turns those fields into what is stored. The number is stored only with its proof. */
export async function readProfile(
  platform: Platform,
  { nickname, payeeName, email, affiliateCode, paymentPassword, mobileNum: _, ...others }: Fields,
): Promise<Partial<NewMember> | Refusal> {
  const { db, keyring } = platform;
  const address = email ? await readFreeEmail(db, email) : undefined;
  if (isRefusal(address)) return address;
  const referrer = affiliateCode ? await findReferrer(db, affiliateCode) : undefined;
  const isCorrectable = settingsOf(platform, registerSettings).fields.affiliateCode.enabled;
  if (isRefusal(referrer) && isCorrectable) return referrer;
  const guessable = paymentPassword && checkUnguessable(paymentPassword);
  if (guessable) return guessable.at("paymentPassword");
  return {
    nickname,
    payeeName,
    email: address,
    referrerId: isRefusal(referrer) ? undefined : referrer?.id,
    paymentPasswordHash: paymentPassword && (await hashPassword(paymentPassword)),
    sealedDetails: sealDetails(keyring, others),
    idNumberHash: others.idNumber && (await hashIdNumber(platform, others.idNumber)),
  };
}
