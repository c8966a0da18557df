import { defineRefusals, type Refusal } from "#platform/refusal";

export const refuse = defineRefusals({
  not_logged_in: { status: 401, message: "You are not logged in, please login first." },
  session_ended: { status: 401, message: "The account has been logged out, please log in again." },
  wrong_credentials: { status: 401, message: "The username or password is not correct." },
  account_closed: { status: 403, message: "This account is closed." },
  account_disabled: {
    status: 403,
    message: "Sorry, this account is disabled. Please contact customer service.",
  },
  password_change_required: { status: 403, message: "Please change your password first." },
  free_reject: {
    status: 403,
    message: "This is not available in the free trial. Register to use it.",
  },
  actual_account_required: {
    status: 403,
    message: "Please login an actual account to use this function.",
  },
  login_locked: {
    status: 429,
    message: "Too many failed logins. Try again in {minutes} min.",
  },
  captcha_required: { status: 400, field: "captcha", message: "Enter the answer to the sum." },
  captcha_wrong: {
    status: 400,
    field: "captcha",
    message: "That answer is wrong or too old. Try this new sum.",
  },
  username_invalid: {
    status: 400,
    field: "username",
    message: "A username has 4 to 16 letters, digits or underscores, and starts with a letter.",
  },
  username_taken: {
    status: 409,
    field: "username",
    message: "Sorry, the username already exists.",
  },
  method_off: { status: 403, message: "This way of signing in is turned off on this site." },
  mobile_taken: {
    status: 409,
    field: "mobileNum",
    message: "This number already has an account. Log in instead.",
  },
  mobile_in_use: {
    status: 409,
    field: "mobileNum",
    message: "This number belongs to another account.",
  },
  mobile_not_registered: {
    status: 404,
    field: "mobileNum",
    message: "This number is not verified on any account.",
  },
  no_verified_mobile: {
    status: 422,
    message: "That needs your account's verified mobile number. Please contact customer service.",
  },
  email_taken: { status: 409, field: "email", message: "This e-mail address is already in use." },
  affiliate_code_invalid: {
    status: 422,
    field: "affiliateCode",
    message: "Invalid invitation code.",
  },
  social_account_unknown: { status: 404, message: "Finish registering to use this account." },
  social_account_taken: {
    status: 409,
    message: "This account is already registered. Log in instead.",
  },
  remembered_login_ended: {
    status: 401,
    field: "password",
    message: "Please type your password again.",
  },
  old_password_wrong: {
    status: 400,
    field: "oldPassword",
    message: "The old password is not correct.",
  },
  password_grant_ended: {
    status: 400,
    field: "oldPassword",
    message: "That took too long. Please enter your old password.",
  },
  password_unchanged: {
    status: 400,
    field: "newPassword",
    message: "The new password cannot be the same as the old one.",
  },
  password_too_short: {
    status: 400,
    field: "password",
    message: "A password needs at least 8 characters.",
  },
  password_too_common: {
    status: 400,
    field: "password",
    message: "This password is too easy to guess. Choose another.",
  },
  password_mismatch: {
    status: 400,
    field: "confirmPassword",
    message: "The two passwords do not match.",
  },
});

export function accountClosed(): Refusal {
  return refuse("account_closed");
}
