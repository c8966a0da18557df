import { useState } from "react";
import { newRetryKey } from "#shared/retry-key.ts";

/** One key for as long as a form is open, so that submitting again after a lost reply moves money once. */
export function useRetryKey(): string {
  return useState(newRetryKey)[0];
}
