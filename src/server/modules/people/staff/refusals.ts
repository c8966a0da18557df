import { defineRefusals } from "#platform/refusal";

export const refuse = defineRefusals({
  staff_not_signed_in: { status: 401, message: "You are signed out. Please sign in again." },
  staff_wrong_credentials: {
    status: 401,
    message:
      "The username, password or code is not correct, or the account is locked for 15 minutes after ten failures.",
  },
  staff_totp_required: {
    status: 401,
    field: "totp",
    message: "Enter the code from your authenticator app, or a recovery code.",
  },
  staff_not_permitted: {
    status: 403,
    message: "Your role does not allow this: it needs “{permission}”.",
  },
  key_not_valid: {
    status: 401,
    message: "This API key is unknown, expired or revoked, or its holder's account is off.",
  },
  key_not_permitted: { status: 403, message: "This API key does not hold {permission}." },
  key_for_people: { status: 403, message: "Only a person who is signed in can do this." },
  staff_first_step: { status: 403, message: "Finish setting up your account first." },
  cross_site_request: { status: 403, message: "This request came from another site." },
  staff_old_password_wrong: {
    status: 400,
    field: "oldPassword",
    message: "This is not your current password.",
  },
  staff_password_weak: {
    status: 400,
    field: "newPassword",
    message: "Choose a password of at least 12 characters that is new and not easy to guess.",
  },
  staff_totp_wrong: {
    status: 400,
    field: "totp",
    message: "This code is wrong or too old. Check the phone's clock.",
  },
  staff_totp_exists: {
    status: 409,
    message: "This account already has an authenticator. Move it under My account.",
  },
  staff_reset_own: {
    status: 422,
    message: "Change your own password and authenticator under My account.",
  },
  staff_username_invalid: {
    status: 400,
    field: "username",
    message:
      "A username has 2 to 32 letters, digits, dots, hyphens or underscores, and starts with a letter.",
  },
  staff_username_taken: {
    status: 409,
    field: "username",
    message: "A staff account has this username already.",
  },
  staff_cannot_take_this: { status: 422, message: "That person's role cannot do this work." },
  staff_not_found: { status: 404, message: "There is no such staff account." },
  staff_limit_reached: { status: 422, message: "There can be at most {limit} of these." },
  role_unknown: {
    status: 422,
    field: "role",
    message: "There is no such role. The roles are: {roles}.",
  },
  role_exists: { status: 409, field: "name", message: "A role has this name already." },
  role_above_own: {
    status: 403,
    field: "role",
    message: "You cannot grant or change more than your own role holds.",
  },
  owner_role_fixed: { status: 422, message: "The owner role always holds every permission." },
  last_owner: { status: 409, message: "This is the last owner. Make someone else an owner first." },
});
