import { defineRefusals } from "#platform/refusal";

export const refuse = defineRefusals({
  not_logged_in: { status: 401, message: "You are not logged in, please login first." },
  session_ended: { status: 401, message: "The account has been logged out, please log in again." },
  wrong_credentials: { status: 401, message: "The username or password is not correct." },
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
