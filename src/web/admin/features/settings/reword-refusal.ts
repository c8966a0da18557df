import { ApiError } from "#shared/api-error.ts";
import { INCOMPLETE } from "../../ui/moment-input.tsx";

/** The server names a bad field by its path, such as "links.0.path". Staff know it by what they typed. */
export function rewordRefusal(error: unknown, values: object): unknown {
  if (!(error instanceof ApiError) || error.failure.errorCode !== "invalid_input") return error;
  const { field = "", data } = error.failure;
  const typed = field.split(".").reduce<unknown>((parent, key) => Object(parent)[key], values);
  const isQuotable = typeof typed === "string" && typed.length > 0 && typed.length <= 80;
  const subject = isQuotable ? `“${typed}”` : "The marked field";
  return new ApiError(error.status, {
    ...error.failure,
    message:
      typed === INCOMPLETE ? "The marked time is not complete." : `${subject} ${data?.problem}.`,
    // A list of tags is one input.
    field: field.replace(/\.\d+$/, ""),
  });
}
