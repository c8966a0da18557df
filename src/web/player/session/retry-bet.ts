import type { RefObject } from "react";
import { ApiError } from "#shared/api.ts";

interface RetryOptions {
  retry(failures: number, error: Error): boolean;
  retryDelay(failures: number): number;
}

/** Only a bet's own answer says what became of a try that may have arrived, so it is sent again. */
export function untilAnswered(mayHaveArrived: RefObject<boolean>): RetryOptions {
  return {
    retry(_, error) {
      if (!(error instanceof ApiError)) return false;
      mayHaveArrived.current ||= error.isUncertain;
      return (
        mayHaveArrived.current && (error.isUncertain || error.isTurnedAway || error.status === 429)
      );
    },
    retryDelay: (failures) => Math.min(1_000 * 2 ** failures, 8_000),
  };
}
