import { defineRefusals } from "#platform/refusal";

export const refuse = defineRefusals({
  case_not_found: { status: 404, message: "There is no such case." },
  case_subject_not_found: {
    status: 404,
    field: "reference",
    message: "This round or payment is not in your records.",
  },
  feedback_length: {
    status: 400,
    field: "text",
    message: "Feedback must be between {fewest} and {most} words.",
  },
  case_full: {
    status: 422,
    field: "text",
    message: "A case holds {limit} messages. Please open a new one.",
  },
  case_not_recovery: {
    status: 422,
    message: "This is only for a request for recovery that names an account.",
  },
  case_has_no_reader: {
    status: 422,
    message: "The visitor cannot read replies here. Use their contact, and add a note.",
  },
  case_closed: { status: 409, message: "This case is closed." },
  identity_needs_two_proofs: { status: 400, message: "Give at least two proofs." },
  identity_check_failed: {
    status: 422,
    message: "At least one answer does not match the account. Tries left: {left}.",
  },
  identity_tries_used: {
    status: 429,
    message: "This account has had {limit} identity checks in a day. Try again tomorrow.",
  },
  identity_not_checked: {
    status: 403,
    message: "Check the person's identity first. A check lasts an hour.",
  },
});
