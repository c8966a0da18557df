import { defineRefusals, type Refusal } from "../refusal.ts";

export const refuse = defineRefusals({
  invalid_input: { status: 400, message: "{name} {problem}." },
  malformed_json: { status: 400, message: "The request body is not valid JSON." },
  malformed_request: { status: 400, message: "The request could not be read: {cause}." },
  body_too_large: { status: 413, message: "That is too large. The limit is {size}." },
  unsupported_media_type: {
    status: 415,
    message: "Send the request body as JSON, with Content-Type: application/json.",
  },
  retry_key_required: {
    status: 400,
    field: "Idempotency-Key",
    message:
      "This call moves money, so it needs an Idempotency-Key header of 1 to 128 visible characters.",
  },
  attempt_id_invalid: {
    status: 400,
    field: "Attempt-Id",
    message: "An Attempt-Id is 32 to 128 random visible characters.",
  },
  encryption_required: {
    status: 400,
    field: "Encryption",
    message: "This call needs an encrypted payload and an Encryption header.",
  },
  unreadable_payload: {
    status: 400,
    field: "data",
    message: "The encrypted payload could not be read. Reload the page and try again.",
  },
  forbidden: {
    status: 403,
    message:
      "Sorry, this account does not have permission or the feature is temporarily unavailable.",
  },
  not_found: { status: 404, message: "There is nothing at this address." },
  unknown_error: { status: 500, message: "Unknown error. Quote {requestId} if you report it." },
  unavailable: { status: 503, message: "The service is busy. Try again in {retryAfter} s." },
});

const LONGEST_WAIT_SECONDS = 5;

/** The wait is varied, so that those turned away together do not all come back together. */
export function busy(): Refusal {
  return refuse("unavailable", {
    retryAfter: 1 + Math.floor(Math.random() * LONGEST_WAIT_SECONDS),
  });
}

export function tooLarge(limit: number): Refusal {
  const kilobytes = Math.floor(limit / 1024);
  const size = kilobytes < 1024 ? `${kilobytes} kB` : `${Math.floor(kilobytes / 1024)} MB`;
  return refuse("body_too_large", { size }).with({ limit });
}
