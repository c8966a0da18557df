import { Trans, useLingui } from "@lingui/react/macro";
import { Cherry } from "lucide-react";
import type { ReactNode } from "react";
import {
  type FishingId,
  type FishingMaths,
  fishingVersions,
  isFishingId,
  type ShotOutcome,
} from "#maths/games/fishing/fishing";
import { winsJackpot } from "#maths/games/slots/jackpot";
import type { SlotOutcome } from "#maths/games/slots/play-slot";
import { pesos } from "#maths/money";
import { Outcome } from "#player/games/outcome.tsx";
import { viewOf } from "#player/games/registry.ts";
import { useFormat } from "#player/session/use-format.ts";
import { type RoundDetail, useRound } from "#player/session/use-round.ts";
import { ButtonLink } from "#player/ui/button.tsx";
import { Dialog } from "#player/ui/dialog.tsx";
import { HashFact } from "#player/ui/hash-fact.tsx";
import { Callout, Fact, Facts, Stack } from "#player/ui/layout.tsx";
import { ReportLink } from "#player/ui/report-link.tsx";
import { Loaded, Skeleton } from "#player/ui/states.tsx";
import { TicketLink } from "#player/ui/ticket-link.tsx";
import { VendorRecord } from "./vendor-record.tsx";

export function RoundSheet({ roundId, onClose }: { roundId: string; onClose(): void }): ReactNode {
  const { t } = useLingui();
  const query = useRound(roundId);
  return (
    <Dialog title={query.data?.gameName ?? t`Round`} placement="bottom" onClose={onClose}>
      <Loaded query={query} skeleton={<Skeleton height={440} />}>
        {(round) => (
          <Stack>
            <Result round={round} />
            <SlotSummary round={round} />
            <RoundFacts round={round} />
            <CheckLink round={round} />
            <TicketLink round={round} />
            <VendorRecord round={round} />
            <ReportLink kind="round" id={round.roundId} />
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}

function SlotSummary({ round }: { round: RoundDetail }): ReactNode {
  const { t } = useLingui();
  const { exactMoney } = useFormat();
  const { stops, jackpotTicket } = (round.outcome ?? {}) as Partial<SlotOutcome>;
  if (!stops) return null;
  const freeSpins = stops.length - 1;
  const total = exactMoney(round.payout);
  const isJackpot =
    jackpotTicket !== undefined &&
    winsJackpot(jackpotTicket, pesos(round.freeStake ?? round.stake));
  const oneSpin =
    pesos(round.payout) > 0n ? t`One spin, which paid ${total}.` : t`One spin, with no win.`;
  return (
    <Callout icon={<Cherry size={20} />}>
      {freeSpins > 0
        ? t`One spin and ${freeSpins} free spins, which paid ${total} in all.`
        : oneSpin}{" "}
      {isJackpot && t`That includes the jackpot.`}
    </Callout>
  );
}

function RoundFacts({ round }: { round: RoundDetail }): ReactNode {
  const { t } = useLingui();
  const { exactMoney, dateTime } = useFormat();
  const { fairness } = round;
  return (
    <Facts>
      <Fact label={t`Round`}>{round.roundId}</Fact>
      <Fact label={t`Played`}>{dateTime(round.placedAt)}</Fact>
      {round.matches.map((match) => (
        <Fact key={match} label={t`Match`}>
          {match}
        </Fact>
      ))}
      {isFishingId(round.gameId) && <ShotFacts round={round} gameId={round.gameId} />}
      <Fact label={round.freeStake ? t`Free spin at` : t`Stake`}>
        {exactMoney(round.freeStake ?? round.stake)}
      </Fact>
      <Fact label={t`Payout`}>{exactMoney(round.payout)}</Fact>
      {round.withheld && <Fact label={t`Tax withheld`}>{exactMoney(round.withheld)}</Fact>}
      {fairness && (
        <>
          <HashFact
            label={t`Server seed hash`}
            hash={fairness.serverSeedHash}
            copyLabel={t`Copy the server seed hash`}
          />
          <Fact label={t`Client seed`}>{fairness.clientSeed}</Fact>
          <Fact label={t`Nonce`}>{fairness.nonce}</Fact>
        </>
      )}
    </Facts>
  );
}

function ShotFacts({ round, gameId }: { round: RoundDetail; gameId: FishingId }): ReactNode {
  const { t } = useLingui();
  const versions: FishingMaths[] = fishingVersions[gameId];
  const maths = versions[(round.fairness?.mathsVersion ?? 1) - 1];
  const multiplier = maths?.fish[(round.bet as { fish: string }).fish] ?? 0;
  return (
    <>
      <Fact label={t`Bet`}>{t`A fish that pays ×${multiplier}`}</Fact>
      <Fact label={t`Roll`}>{(round.outcome as ShotOutcome | null)?.roll}</Fact>
    </>
  );
}

function Result({ round: { gameId, bet, outcome, fairness } }: { round: RoundDetail }): ReactNode {
  const { t } = useLingui();
  if (outcome === null || !fairness || !viewOf(gameId)) return null;
  const { mathsVersion } = fairness;
  return <Outcome caption={t`Result`} {...{ gameId, mathsVersion, bet, outcome }} />;
}

function CheckLink({ round }: { round: RoundDetail }): ReactNode {
  if (!round.fairness || round.outcome === null) return null;
  return (
    <ButtonLink href={`/m/fairness?round=${round.roundId}`}>
      <Trans>Check this round</Trans>
    </ButtonLink>
  );
}
