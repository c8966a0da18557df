import { Trans, useLingui } from "@lingui/react/macro";
import { History } from "lucide-react";
import type { ReactNode } from "react";
import type { RoundSummary } from "#contract/bet-history";
import { pesos } from "#maths/money";
import { HOME } from "#player/session/navigation.ts";
import { useFormat } from "#player/session/use-format.ts";
import { Button, ButtonLink } from "#player/ui/button.tsx";
import { GameCover } from "#player/ui/game-cover.tsx";
import { Tag } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { EmptyState } from "#player/ui/states.tsx";
import { Chips } from "#player/ui/tabs.tsx";
import { RecordsFrame } from "./records-frame.tsx";
import { RoundSheet } from "./round-sheet.tsx";
import { SignedAmount } from "./signed-amount.tsx";
import { useFilters } from "./use-filters.ts";
import { useRounds } from "./use-records.ts";

export function BetsPage(): ReactNode {
  const [{ round: openRoundId }, change] = useFilters();
  const rounds = useRounds();
  const filters = <BetFilters gameName={rounds.data?.[0]?.gameName} />;

  return (
    <>
      <RecordsFrame kind="bets" query={rounds} moreFilters={filters} empty={<NoRounds />}>
        {(list) => (
          <List crowded>
            {list.map((round) => (
              <RoundRow
                key={round.roundId}
                round={round}
                onOpen={() => change({ round: round.roundId })}
              />
            ))}
          </List>
        )}
      </RecordsFrame>
      {openRoundId && <RoundSheet roundId={openRoundId} onClose={() => change({ round: "" })} />}
    </>
  );
}

function BetFilters({ gameName }: { gameName?: string }): ReactNode {
  const { t } = useLingui();
  const [{ result = "", gameId }, change] = useFilters();
  const results = [
    { value: "", label: t`All` },
    { value: "won", label: t`Won` },
    { value: "lost", label: t`Lost` },
    { value: "open", label: t`Open` },
  ];
  const game = gameName ?? gameId;
  return (
    <>
      <Chips
        label={t`Result`}
        options={results}
        value={result}
        onChange={(value) => change({ result: value })}
      />
      {gameId && (
        <Button variant="quiet" size="small" onClick={() => change({ gameId: "" })}>
          <Trans>Only {game}. Show all games</Trans>
        </Button>
      )}
    </>
  );
}

function RoundRow({ round, onOpen }: { round: RoundSummary; onOpen(): void }): ReactNode {
  const { t } = useLingui();
  const { money, dateTime } = useFormat();
  const stake = money(round.stake);
  const [name = round.gameName] = round.matches;
  const others = round.matches.length - 1;
  const end = (
    <>
      <RoundResult round={round} />
      <small className="muted">
        {round.freeStake ? <Trans>Free spin</Trans> : <Trans>Stake {stake}</Trans>}
      </small>
    </>
  );
  return (
    <Row
      icon={<GameCover url={round.iconUrl} />}
      title={others > 0 ? t`${name} and ${others} more` : name}
      detail={dateTime(round.placedAt)}
      end={end}
      onClick={onOpen}
    />
  );
}

function RoundResult({ round }: { round: RoundSummary }): ReactNode {
  const { t } = useLingui();
  const labels = { open: t`Open`, refunded: t`Refunded`, reversed: t`Reversed` };
  if (round.status !== "settled") return <Tag>{labels[round.status]}</Tag>;
  return <SignedAmount amount={pesos(round.payout) - pesos(round.stake)} />;
}

function NoRounds(): ReactNode {
  const browse = (
    <ButtonLink href={HOME} variant="outline">
      <Trans>Browse games</Trans>
    </ButtonLink>
  );
  return (
    <EmptyState icon={<History />} title={<Trans>No bets yet</Trans>} action={browse}>
      <Trans>Every round that you play is listed here, with what you need to check it.</Trans>
    </EmptyState>
  );
}
