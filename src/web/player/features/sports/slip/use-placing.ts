import { useLingui } from "@lingui/react/macro";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { BetOrder, placeSportsBet } from "#contract/sports";
import { currentSession, useSession } from "#player/session/session-store.ts";
import { demandRealityCheck, isRefusedForCheck } from "#player/session/use-sitting.ts";
import { toast } from "#player/ui/toast-store.ts";
import { sendMoneyCall, unansweredCall } from "#shared/money-call.ts";
import { EMPTY_SLIP, removePlaced, useSlipStore } from "./slip-store.ts";

export interface Placing {
  isPlacing: boolean;
  /** A bet may have gone through, and is being asked about. */
  isChecking: boolean;
  refusal: unknown;
  place(orders: BetOrder[]): void;
  forgetRefusal(): void;
}

function currentIntent(): string {
  return `sports bet ${currentSession()?.userName}`;
}

/** Sends the slip's bets one by one. Each leaves the slip once placed, and a refusal stops the rest. */
export function usePlacing(): Placing {
  const { t } = useLingui();
  const queryClient = useQueryClient();
  const isPlacing = useSlipStore(({ sent }) => sent.length > 0);
  const [isChecking, setChecking] = useState(false);
  const token = useSession()?.token;

  const sending = useMutation({
    async mutationFn(intent: string) {
      for (const body of useSlipStore.getState().sent) {
        await sendMoneyCall<typeof placeSportsBet>(
          "POST /wps/sports/bets",
          { body },
          { intent, resumeWith: body, onUncertain: () => setChecking(true) },
        );
        removePlaced(body);
        toast.success(t`Bet placed`);
        void queryClient.invalidateQueries({ queryKey: ["wallet"] });
      }
    },
    onSettled: () => setChecking(false),
    onError(error, intent) {
      if (!unansweredCall(intent)) useSlipStore.setState({ sent: [] });
      void queryClient.invalidateQueries({ queryKey: ["sports"] });
      if (isRefusedForCheck(error)) demandRealityCheck();
    },
  });

  useEffect(() => {
    if (!token || useSlipStore.getState().sent.length === 0) return;
    // With no open call of this member's, the slip is what someone else left in the tab.
    if (unansweredCall(currentIntent())) sending.mutate(currentIntent());
    else useSlipStore.setState(EMPTY_SLIP);
  }, [token]);

  function place(orders: BetOrder[]): void {
    useSlipStore.setState({ sent: orders });
    sending.mutate(currentIntent());
  }

  return {
    isPlacing,
    isChecking,
    refusal: sending.error,
    place,
    forgetRefusal: () => sending.error && sending.reset(),
  };
}
