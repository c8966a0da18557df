import { defineRefusals } from "#platform/refusal";

export const refuse = defineRefusals({
  identity_already_sent: {
    status: 409,
    message: "Your identity is already under review or verified.",
  },
  identity_photo_missing: {
    status: 422,
    message: "Add all three photos first. Still missing: {sides}.",
  },
  identity_photo_small: {
    status: 422,
    field: "file",
    message: "This picture is too small to read. It needs at least {limit} pixels each way.",
  },
  id_number_invalid: {
    status: 400,
    field: "idNumber",
    message: "An ID number has 4 to 32 letters and digits, with any spaces or hyphens.",
  },
  id_expiry_invalid: {
    status: 400,
    field: "idExpiresOn",
    message: "Give the expiry date that is on your ID.",
  },
  id_expired: {
    status: 422,
    field: "idExpiresOn",
    message: "This ID has expired. A current one is needed.",
  },
  renewal_other_person: {
    status: 422,
    message: "This must stay as it was verified. To change it, contact customer service.",
  },
  renewal_not_newer: {
    status: 422,
    field: "idExpiresOn",
    message: "Send an ID that expires later than the one we have.",
  },
  identity_fact_missing: { status: 400, message: "Please fill this in." },
  identity_check_not_found: { status: 404, message: "There is no such identity check." },
  identity_check_decided: { status: 409, message: "This check is already {status}." },
  identity_id_barred: {
    status: 409,
    message: "This ID belongs to a player who is on a time-out or excluded. It cannot be approved.",
  },
});
