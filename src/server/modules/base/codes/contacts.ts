import { parsePhoneNumberFromString } from "libphonenumber-js/mobile";
import { z } from "zod";
import type { NumberProof } from "#contract/verification";
import { isMobileNumber, withPlusSign } from "#maths/mobile-numbers";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";

const INVISIBLE_MARKS = /\p{Cf}/gu;

/** Gives the number in E.164. The first dialling code is assumed when none is given. */
export function readMobileNumber(
  { mobileNum, mobileNo, countryDialingCode }: NumberProof,
  dialingCodes: string[],
): string | Refusal {
  const typed = (mobileNum ?? mobileNo ?? "").normalize("NFKC").replace(INVISIBLE_MARKS, "").trim();
  const givenCode = String(countryDialingCode ?? "").replace(/\D/g, "");
  const defaultCallingCode = dialingCodes.includes(givenCode) ? givenCode : dialingCodes[0];
  const parsed = parsePhoneNumberFromString(withPlusSign(typed), {
    defaultCallingCode,
    extract: false,
  });
  if (!parsed || !isMobileNumber(parsed) || parsed.ext) return refuse("mobile_invalid");
  const isAllowed = [parsed.countryCallingCode, givenCode || parsed.countryCallingCode].every(
    (code) => dialingCodes.includes(code),
  );
  if (isAllowed) return parsed.number;
  return refuse("mobile_country_refused", { codes: `+${dialingCodes.join(", +")}` });
}

export function readEmailAddress(typed: string): string | Refusal {
  const address = typed.trim().toLowerCase();
  return z.email().safeParse(address).success ? address : refuse("email_invalid");
}
