import { defineRefusals } from "#platform/refusal";

export const refuse = defineRefusals({
  mobile_invalid: {
    status: 400,
    field: "mobileNum",
    message: "Please enter a valid mobile number.",
  },
  mobile_country_refused: {
    status: 400,
    field: "mobileNum",
    message: "Only mobile numbers that start with {codes} can be used here.",
  },
  email_invalid: { status: 400, field: "email", message: "The e-mail format is incorrect." },
  code_required: {
    status: 400,
    field: "verificationCode",
    message: "Enter the code that we sent.",
  },
  code_wrong: {
    status: 400,
    field: "verificationCode",
    message: "Verification code error. Check the code, or ask for a new one.",
  },
  code_sent_recently: {
    status: 429,
    message: "A code was just sent. You can ask for another in {retryAfter} s.",
  },
  sms_failed: { status: 502, message: "The SMS could not be sent. Please try again." },
  email_failed: { status: 502, message: "The e-mail could not be sent. Please try again." },
  channel_off: { status: 403, message: "Codes cannot be sent. Please contact customer service." },
  bot_check_failed: {
    status: 400,
    field: "altcha",
    message: "The bot check is missing, wrong or too old. Please try again.",
  },
  identity_refused: {
    status: 401,
    message: "The sign-in could not be confirmed. Please try again.",
  },
});
