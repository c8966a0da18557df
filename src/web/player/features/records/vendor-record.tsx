import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { RoundDetail } from "#player/session/use-round.ts";
import { Button, ButtonLink } from "#player/ui/button.tsx";
import { RefusalNote } from "#player/ui/refusal-link.tsx";
import { readVendorRound } from "./use-records.ts";

/** The provider is asked only on a tap. A tab opened after that wait would be blocked as a pop-up. */
export function VendorRecord({ round: { roundId, bet } }: { round: RoundDetail }): ReactNode {
  const { data, error, isPending, mutate } = useMutation({
    mutationFn: () => readVendorRound({ roundId }),
  });
  if (!(bet instanceof Object && "aggregator" in bet)) return null;
  if (data) {
    return (
      <ButtonLink href={data.url}>
        <Trans>Open the provider's record</Trans>
      </ButtonLink>
    );
  }
  return (
    <>
      <RefusalNote error={error} />
      <Button variant="outline" busy={isPending} onClick={() => mutate()}>
        <Trans>Ask the provider for details</Trans>
      </Button>
    </>
  );
}
