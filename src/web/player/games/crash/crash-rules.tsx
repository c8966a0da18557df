import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { CrashRound } from "#contract/crash";
import { BeaconFact } from "#player/ui/beacon-fact.tsx";
import { HashFact } from "#player/ui/hash-fact.tsx";
import { Facts } from "#player/ui/layout.tsx";

export function CrashRules({ round }: { round: CrashRound }): ReactNode {
  const { t } = useLingui();
  return (
    <>
      <p>
        <Trans>
          Everyone flies in the same round. The multiplier rises from 1.00 until it crashes. Cash
          out before that, and you are paid your stake times the multiplier when the round ends.
          Otherwise the stake is lost. A round reaches 2× about 48 times in 100, and about 4 in 100
          crash at once. At 1,000× every bet cashes out.
        </Trans>
      </p>
      <p>
        <Trans>
          Our clock decides: a tap counts from the moment that it reaches us, so a slow connection
          can make it too late. A target that you set before betting needs no connection. The return
          is the same wherever you cash out.
        </Trans>
      </p>
      <p>
        <Trans>
          If our server stops for over two seconds in flight, a bet that was still riding is paid
          the multiplier at which it stopped, or its target if the round reached that.
        </Trans>
      </p>
      <p>
        <Trans>
          The crash point comes from a seed whose hash is shown here before bets open, and from a
          public beacon that appears only after they close. Tap a past result to check it.
        </Trans>
      </p>
      <Facts>
        <HashFact label={t`This round's seed hash`} hash={round.serverSeedHash} />
        <BeaconFact beacon={round.beacon} />
      </Facts>
    </>
  );
}
