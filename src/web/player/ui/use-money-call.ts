import { useQueryClient } from "@tanstack/react-query";
import { useRef } from "react";
import { ApiError } from "#shared/api.ts";
import { newRetryKey } from "#shared/retry-key.ts";

type MoneyCall = <Reply>(
  subject: string,
  call: (retryKey: string) => Promise<Reply>,
) => Promise<Reply>;

/**
 * Gives a call its retry key, and refreshes the wallet after it. Asking for the same `subject`
 * again after a lost reply reuses the key, so it cannot happen twice.
 */
export function useMoneyCall(): MoneyCall {
  const queryClient = useQueryClient();
  const attempt = useRef(newRetryKey());
  return async (subject, call) => {
    try {
      const reply = await call(`${attempt.current} ${encodeURIComponent(subject).slice(0, 90)}`);
      attempt.current = newRetryKey();
      return reply;
    } catch (error) {
      const isSpent = error instanceof ApiError && error.failure.errorCode === "deposit_not_opened";
      if (isSpent) attempt.current = newRetryKey();
      throw error;
    } finally {
      void queryClient.invalidateQueries({ queryKey: ["wallet"] });
    }
  };
}
