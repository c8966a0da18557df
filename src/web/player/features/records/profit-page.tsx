import { Plural, Trans, useLingui } from "@lingui/react/macro";
import { ChartNoAxesCombined } from "lucide-react";
import type { ReactNode } from "react";
import type { PlayedDay, PlayTotals } from "#contract/records";
import { useFormat } from "#player/session/use-format.ts";
import { useShowDay } from "#player/session/use-show-day.ts";
import { GameCover } from "#player/ui/game-cover.tsx";
import { Card, Fact, Facts } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { EmptyState } from "#player/ui/states.tsx";
import styles from "./records.module.css";
import { RecordsFrame } from "./records-frame.tsx";
import { SignedAmount } from "./signed-amount.tsx";
import { searchOf } from "./use-filters.ts";
import { useProfit } from "./use-records.ts";

export function ProfitPage(): ReactNode {
  const empty = (
    <EmptyState icon={<ChartNoAxesCombined />} title={<Trans>No play yet</Trans>}>
      <Trans>What you win and lose is added up here, by day and by game.</Trans>
    </EmptyState>
  );
  return (
    <RecordsFrame kind="profit" query={useProfit()} empty={empty}>
      {(days) => (
        <>
          {days[0] && <Total total={days[0].total} />}
          {days.map((played) => (
            <Day key={played.day} played={played} />
          ))}
        </>
      )}
    </RecordsFrame>
  );
}

function Total({ total }: { total: PlayTotals }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  return (
    <Card featured>
      <div>
        <p>{t`Net result`}</p>
        <p className={styles.net}>
          <SignedAmount amount={total.net} />
        </p>
      </div>
      <Facts>
        <Fact label={t`Staked`}>{money(total.stakes)}</Fact>
        <Fact label={t`Paid out`}>{money(total.payouts)}</Fact>
        <Fact label={t`Rounds`}>{total.rounds}</Fact>
      </Facts>
    </Card>
  );
}

function Day({ played: { day, net, games } }: { played: PlayedDay }): ReactNode {
  const showDay = useShowDay();
  return (
    <section className={styles.day}>
      <h2>
        {showDay(day)}
        <SignedAmount amount={net} />
      </h2>
      <List>
        {games.map(({ gameId, rounds, ...game }) => (
          <Row
            key={gameId}
            icon={<GameCover url={game.iconUrl} />}
            title={game.gameName}
            detail={<Plural value={rounds} one="# round" other="# rounds" />}
            end={<SignedAmount amount={game.net} />}
            href={`/m/records/bets?${searchOf({ from: day, to: day, gameId })}`}
          />
        ))}
      </List>
    </section>
  );
}
