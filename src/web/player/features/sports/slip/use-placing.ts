import { useLingui } from "@lingui/react/macro";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import type { BetOrder, placeSportsBet } from "#contract/sports";
import { untilAnswered } from "#player/session/retry-bet.ts";
import { currentSession } from "#player/session/session-store.ts";
import { demandRealityCheck, isRefusedForCheck } from "#player/session/use-sitting.ts";
import { toast } from "#player/ui/toast-store.ts";
import { api } from "#shared/api.ts";
import { newRetryKey } from "#shared/retry-key.ts";
import { EMPTY_SLIP, removePlaced, useSlipStore } from "./slip-store.ts";

export interface Placing {
  isPlacing: boolean;
  /** A bet may have gone through, and is being asked about. */
  isChecking: boolean;
  refusal: unknown;
  place(orders: BetOrder[]): void;
  forgetRefusal(): void;
}

/** Sends the slip's bets one by one. Each leaves the slip once placed, and a refusal stops the rest. */
export function usePlacing(): Placing {
  const { t } = useLingui();
  const queryClient = useQueryClient();
  const isPlacing = useSlipStore(({ sent }) => sent.length > 0);
  const mayHaveArrived = useRef(isPlacing);

  const sending = useMutation({
    async mutationFn() {
      for (const bet of useSlipStore.getState().sent) {
        const { body, retryKey } = bet;
        await api<typeof placeSportsBet>("POST /wps/sports/bets", { body, retryKey });
        mayHaveArrived.current = false;
        removePlaced(bet);
        toast.success(t`Bet placed`);
        void queryClient.invalidateQueries({ queryKey: ["wallet"] });
      }
    },
    ...untilAnswered(mayHaveArrived),
    onError(error) {
      useSlipStore.setState({ sent: [] });
      void queryClient.invalidateQueries({ queryKey: ["sports"] });
      if (isRefusedForCheck(error)) demandRealityCheck();
    },
  });

  useEffect(() => {
    const [unanswered] = useSlipStore.getState().sent;
    if (!unanswered) return;
    if (unanswered.userName === currentSession()?.userName) sending.mutate();
    else useSlipStore.setState(EMPTY_SLIP);
  }, []);

  function place(orders: BetOrder[]): void {
    const userName = currentSession()?.userName ?? "";
    mayHaveArrived.current = false;
    const sent = orders.map((body) => ({ body, userName, retryKey: newRetryKey() }));
    useSlipStore.setState({ sent });
    sending.mutate();
  }

  return {
    isPlacing,
    isChecking: sending.isPending && sending.failureCount > 0,
    refusal: sending.error,
    place,
    forgetRefusal: () => sending.error && sending.reset(),
  };
}
