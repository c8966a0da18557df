import { Trans, useLingui } from "@lingui/react/macro";
import { Info, LockKeyhole } from "lucide-react";
import type { ReactNode } from "react";
import { isPokerId } from "#maths/poker/games";
import { SHARED_NONCE } from "#maths/shared-round";
import { RoundVerdict } from "#player/proofs/round-verdict.tsx";
import { useFormat } from "#player/session/use-format.ts";
import { type RoundDetail, useRound } from "#player/session/use-round.ts";
import { BeaconFact } from "#player/ui/beacon-fact.tsx";
import { Button, ButtonLink } from "#player/ui/button.tsx";
import { FieldError } from "#player/ui/field.tsx";
import { Callout, Card, Fact, Facts } from "#player/ui/layout.tsx";
import { Loaded } from "#player/ui/states.tsx";
import { TicketLink } from "#player/ui/ticket-link.tsx";
import { errorMessage } from "#shared/i18n.ts";
import { SeedText } from "./seed-text.tsx";
import { useRotateSeeds } from "./use-seeds.ts";

type Fairness = NonNullable<RoundDetail["fairness"]>;

export function PastRound({ roundId }: { roundId: string }): ReactNode {
  const { t } = useLingui();
  const { exactMoney, dateTime } = useFormat();
  return (
    <Loaded query={useRound(roundId)}>
      {(round) => (
        <>
          <Card title={round.gameName}>
            <Check round={round} />
            <TicketLink round={round} />
            <Facts>
              <Fact label={t`Round`}>{round.roundId}</Fact>
              <Fact label={t`Played`}>{dateTime(round.placedAt)}</Fact>
              <Fact label={round.freeStake ? t`Free spin at` : t`Stake`}>
                {exactMoney(round.freeStake ?? round.stake)}
              </Fact>
              <Fact label={t`Payout`}>{exactMoney(round.payout)}</Fact>
            </Facts>
          </Card>
          {round.fairness && <RoundSeeds gameId={round.gameId} fairness={round.fairness} />}
        </>
      )}
    </Loaded>
  );
}

function Check({ round }: { round: RoundDetail }): ReactNode {
  const { t } = useLingui();
  const { status, fairness } = round;
  const explain = (text: string): ReactNode => <Callout icon={<Info size={20} />}>{text}</Callout>;

  if (isPokerId(round.gameId)) return explain(t`In poker, each hand is checked on its own.`);
  if (status === "open") return explain(t`This round is not over yet. Check it once it has ended.`);
  if (status === "refunded") return explain(t`This round was refunded, so it has no result.`);
  const isTicket = typeof round.bet === "object" && round.bet !== null && "issue" in round.bet;
  if (isTicket || fairness?.serverSeed) {
    return (
      <>
        <RoundVerdict name={{ roundId: round.roundId }} />
        {status === "reversed" && explain(t`This payout was later taken back by our staff.`)}
      </>
    );
  }
  if (!fairness) return explain(t`This round has no seeds of its own to check here.`);
  if (fairness.nonce === SHARED_NONCE) {
    return explain(t`This round's seed is revealed when it has ended for all its players.`);
  }
  return <Reveal />;
}

function Reveal(): ReactNode {
  const rotate = useRotateSeeds();
  return (
    <>
      <Callout icon={<LockKeyhole size={20} />}>
        <Trans>
          This round's server seed is still in use, so it is secret. Revealing it is free, and your
          next rounds use new seeds.
        </Trans>
      </Callout>
      {rotate.error && <FieldError>{errorMessage(rotate.error)}</FieldError>}
      <Button wide busy={rotate.isPending} onClick={() => rotate.mutate("")}>
        <Trans>Reveal and check</Trans>
      </Button>
    </>
  );
}

function RoundSeeds({ gameId, fairness }: { gameId: string; fairness: Fairness }): ReactNode {
  const { t } = useLingui();
  const { serverSeed, serverSeedHash, clientSeed, nonce, mathsVersion } = fairness;
  const byHand = new URLSearchParams({
    game: gameId,
    serverSeed: serverSeed ?? "",
    clientSeed,
    nonce: String(nonce),
    mathsVersion: String(mathsVersion),
  });
  return (
    <Card title={t`This round's seeds`}>
      {serverSeed && <SeedText label={t`Server seed`} text={serverSeed} />}
      <SeedText label={t`Hash shown before play`} text={serverSeedHash} />
      {clientSeed && <SeedText label={t`Client seed`} text={clientSeed} />}
      <Facts>
        <BeaconFact beacon={fairness.beacon} />
        <Fact label={t`Nonce`}>{nonce}</Fact>
        <Fact label={t`Maths version`}>{mathsVersion}</Fact>
      </Facts>
      {serverSeed && (
        <ButtonLink href={`/m/fairness?${byHand}`} variant="outline" wide>
          <Trans>Try these seeds by hand</Trans>
        </ButtonLink>
      )}
    </Card>
  );
}
