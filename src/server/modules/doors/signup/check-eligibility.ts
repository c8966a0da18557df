import { ageOn, isPossibleBirthday } from "#maths/account-rules";
import {
  eligibilitySettings,
  privacySettings,
  settingsOf,
  termsSettings,
} from "#modules/base/settings";
import { dayOf } from "#platform/calendar";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";

export interface Declarations {
  birthday: string;
  ageConfirmed: boolean;
  termsAccepted: boolean;
}

const refuse = defineRefusals({
  birthday_invalid: {
    status: 400,
    field: "birthday",
    message: "Please enter the correct date of birth, as year-month-day.",
  },
  under_age: { status: 422, field: "birthday", message: "You must be {age} or older to play." },
  age_not_confirmed: {
    status: 400,
    field: "ageConfirmed",
    message: "Please confirm that you are {age} or older.",
  },
  terms_not_accepted: {
    status: 400,
    field: "termsAccepted",
    message: "Please agree to the terms.",
  },
});

/** The checks that every way of signing up makes. Gives what is recorded on the member. */
export function checkEligibility(
  platform: Platform,
  declarations: Declarations,
): { birthday: string; termsVersion: string; privacyVersion: string } | Refusal {
  const age = settingsOf(platform, eligibilitySettings).minimumAge;
  const today = dayOf(platform.clock.now(), platform.config.timeZone);
  const birthday = declarations.birthday.trim();

  if (!isPossibleBirthday(birthday, today)) return refuse("birthday_invalid");
  if (ageOn(today, birthday) < age) return refuse("under_age", { age });
  if (!declarations.ageConfirmed) return refuse("age_not_confirmed", { age });
  if (!declarations.termsAccepted) return refuse("terms_not_accepted");
  return {
    birthday,
    termsVersion: settingsOf(platform, termsSettings).version,
    privacyVersion: settingsOf(platform, privacySettings).version,
  };
}
