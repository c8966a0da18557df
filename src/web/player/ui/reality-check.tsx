import { Trans, useLingui } from "@lingui/react/macro";
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import type { Sitting } from "#contract/protection";
import { pesos, toDecimal } from "#maths/money";
import { useFormat } from "../session/use-format.ts";
import { useSeatedChips } from "../session/use-own-seats.ts";
import { sittingQuery, useCheckDemands } from "../session/use-sitting.ts";
import { answerRealityCheck } from "./answer-reality-check.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { Fact, Facts, Stack } from "./layout.tsx";
import { RefusalNote } from "./refusal-link.tsx";
import { showDuration } from "./show-duration.ts";

/**
 * Asks when a reality check is due, but not while `isBusy`, as in the middle of a round. Closing
 * it is no answer: the server goes on refusing bets, and each refusal opens it again.
 */
export function RealityCheck({
  isBusy,
  atTable,
}: {
  isBusy?: boolean;
  atTable?: bigint;
}): ReactNode {
  const { data: sitting, refetch } = useQuery(sittingQuery);
  const chips = useSeatedChips(atTable);
  const demands = useCheckDemands();
  const [closedAtDemand, setClosedAtDemand] = useState<number>();
  useEffect(() => {
    if (demands > 0) void refetch();
  }, [demands, refetch]);

  if (!sitting?.isCheckDue || isBusy || closedAtDemand === demands) return null;
  const net = toDecimal(pesos(sitting.net) + chips);
  return <Question sitting={{ ...sitting, net }} onClose={() => setClosedAtDemand(demands)} />;
}

function Question({ sitting, onClose }: { sitting: Sitting; onClose(): void }): ReactNode {
  const { t } = useLingui();
  const { signedMoney } = useFormat();
  const queryClient = useQueryClient();
  const { mutate, isPending, error } = useMutation({
    mutationFn: (answer: "continue" | "stop") => answerRealityCheck({ answer }),
    onSuccess(answered, answer) {
      queryClient.setQueryData(sittingQuery.queryKey, answered);
      if (answer === "stop") navigate("/m/saferPlay");
    },
  });

  return (
    <Dialog title={t`Reality check`} onClose={onClose}>
      <Stack>
        <Facts>
          <Fact label={t`Time played`}>{showDuration(sitting.seconds)}</Fact>
          <Fact label={t`Net result`}>{signedMoney(sitting.net)}</Fact>
        </Facts>
        <p className="muted">
          <Trans>Is this a good moment to stop? Play is paused until you choose.</Trans>
        </p>
        <RefusalNote error={error} />
        <Button wide disabled={isPending} onClick={() => mutate("stop")}>
          <Trans>Stop playing</Trans>
        </Button>
        <Button wide variant="outline" disabled={isPending} onClick={() => mutate("continue")}>
          <Trans>Keep playing</Trans>
        </Button>
      </Stack>
    </Dialog>
  );
}
