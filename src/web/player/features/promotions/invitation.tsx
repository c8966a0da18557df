import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { useFormat } from "#player/session/use-format.ts";
import { ShareLink } from "#player/ui/share-link.tsx";
import type { Referrals } from "./use-rewards.ts";

export function Invitation({ referrals }: { referrals: Referrals }): ReactNode {
  const { money } = useFormat();
  const { rules } = referrals;
  const [reward, deposits, validBets] = [rules.reward, rules.deposits, rules.validBets].map(
    (amount) => money(String(amount)),
  );
  return (
    <>
      <p>
        <Trans>
          You get <strong className="accent">{reward}</strong> for each friend who registers with
          your link, deposits {deposits} and makes {validBets} in valid bets. Invite adults only.
        </Trans>
      </p>
      <ShareLink {...referrals} />
    </>
  );
}
