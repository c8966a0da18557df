import { i18n } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import { ApiError } from "./api-error.ts";

// English needs no table: each message carries its own.
i18n.loadAndActivate({ locale: "en", messages: {} });

export { i18n };

/** Why something failed, in the player's language. */
export function errorMessage(error: unknown): string {
  if (!(error instanceof ApiError)) return i18n._(msg`Something went wrong. Please try again.`);
  if (error.status === 0) return i18n._(msg`No reply. Check your connection and try again.`);
  const { errorCode, message, values } = error.failure;
  const id = `refusal.${errorCode}`;
  return id in i18n.messages ? i18n._(id, values) : message;
}
