import { Trans, useLingui } from "@lingui/react/macro";
import { History } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import type { RoundSummary } from "#contract/bet-history";
import { pesos } from "#maths/money";
import { HOME } from "#player/session/navigation.ts";
import { useFormat } from "#player/session/use-format.ts";
import { ButtonLink } from "#player/ui/button.tsx";
import { GameCover } from "#player/ui/game-cover.tsx";
import { Page, Tag } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { LoadMore } from "#player/ui/load-more.tsx";
import { EmptyState, Loaded, Skeleton } from "#player/ui/states.tsx";
import { RoundSheet } from "./round-sheet.tsx";
import { useRounds } from "./use-rounds.ts";

export function BetsPage(): ReactNode {
  const [query, setQuery] = useSearchParams();
  const rounds = useRounds();
  const openRoundId = query.get("round");
  const open = (round?: string): void => setQuery(round ? { round } : {}, { replace: true });

  return (
    <Page>
      <Loaded query={rounds} skeleton={<Skeleton height={420} />}>
        {(list) =>
          list.length === 0 ? (
            <NoRounds />
          ) : (
            <List>
              {list.map((round) => (
                <RoundRow key={round.roundId} round={round} onOpen={() => open(round.roundId)} />
              ))}
            </List>
          )
        }
      </Loaded>
      <LoadMore query={rounds} />
      {openRoundId && <RoundSheet roundId={openRoundId} onClose={() => open()} />}
    </Page>
  );
}

function RoundRow({ round, onOpen }: { round: RoundSummary; onOpen(): void }): ReactNode {
  const { money, dateTime } = useFormat();
  const stake = money(round.stake);
  const end = (
    <>
      <RoundResult round={round} />
      <small className="muted">
        <Trans>Stake {stake}</Trans>
      </small>
    </>
  );
  return (
    <Row
      icon={<GameCover url={round.iconUrl} />}
      title={round.gameName}
      detail={dateTime(round.placedAt)}
      end={end}
      onClick={onOpen}
    />
  );
}

function RoundResult({ round }: { round: RoundSummary }): ReactNode {
  const { t } = useLingui();
  const { signedMoney } = useFormat();
  if (round.status !== "settled")
    return <Tag>{round.status === "open" ? t`Open` : t`Refunded`}</Tag>;
  const net = pesos(round.payout) - pesos(round.stake);
  return <strong className={net > 0n ? "positive" : undefined}>{signedMoney(net)}</strong>;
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
