import { useLingui } from "@lingui/react/macro";
import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import type { cashOutBet } from "#contract/sports";
import { useFormat } from "#player/session/use-format.ts";
import { toast } from "#player/ui/toast-store.ts";
import { sendMoneyCall } from "#shared/money-call.ts";

/** Takes the amount that the player accepted. */
export function useCashOut(betId: string): UseMutationResult<unknown, Error, string> {
  const { t } = useLingui();
  const { money } = useFormat();
  const queryClient = useQueryClient();
  return useMutation({
    async mutationFn(amount: string) {
      const { payout } = await sendMoneyCall<typeof cashOutBet>(
        "POST /wps/sports/cash-out",
        { body: { betId, amount } },
        { intent: `sports cash-out ${betId}` },
      );
      const paid = money(payout);
      toast.success(t`Cashed out for ${paid}`);
    },
    onSettled: () => queryClient.invalidateQueries({ queryKey: ["wallet"] }),
  });
}
