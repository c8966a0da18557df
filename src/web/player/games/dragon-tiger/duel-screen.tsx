import { Trans, useLingui } from "@lingui/react/macro";
import { type ReactNode, useEffect } from "react";
import type { Game } from "#contract/catalog";
import {
  type Duel,
  dragonTiger,
  dragonTigerOdds,
  duelWinnerOf,
  type Side,
} from "#maths/games/dragon-tiger/dragon-tiger";
import { classNames } from "#shared/class-names.ts";
import { FlipCard } from "../pieces/flip-card.tsx";
import { useSpotName } from "../pieces/table-names.ts";
import { playSound } from "../sound.ts";
import { ChipTable, Spot } from "../tables/chip-table.tsx";
import { useTopInView } from "../tables/stage.tsx";
import tableStyles from "../tables/table.module.css";
import { type Seat, Seated } from "../tables/table-frame.tsx";
import type { Table } from "../tables/use-table.ts";
import styles from "./duel.module.css";

/** Milliseconds after the draw at which each card turns. */
const TURNS_AT: Record<Side, number> = { dragon: 800, tiger: 2_300 };
const DECIDED_AT = 3_200;
const GONGS: Record<Side, number[]> = { dragon: [196, 294], tiger: [220, 330] };
const RESULTS_SHOWN = 36;

export function DuelScreen({ game }: { game: Game }): ReactNode {
  return <Seated game={game} screen={DuelTable} />;
}

function DuelTable(seat: Seat): ReactNode {
  const { t } = useLingui();
  const nameOf = useSpotName();
  const { table } = seat;
  useTopInView(table.phase === "showing");
  const duel = table.round.outcome as Duel | null;
  const winner = duel && table.elapsed >= DECIDED_AT ? duelWinnerOf(duel) : undefined;
  return (
    <ChipTable
      seat={seat}
      palette={["#ffb347", "#7a1020", "#22040a"]}
      paytable={dragonTiger.spots.map((spot) => [nameOf(spot), spot])}
      oddsOf={(spot) => dragonTigerOdds[spot] ?? 0}
      rules={<Rules />}
    >
      <div className={styles.arena} data-winner={winner}>
        <Corner side="dragon" table={table} hasWon={winner === "dragon"} />
        <b className={styles.versus}>{winner === "tie" ? nameOf("tie") : t`VS`}</b>
        <Corner side="tiger" table={table} hasWon={winner === "tiger"} />
      </div>
      <div className={classNames(tableStyles.felt, styles.layout)}>
        <Spot spot="dragon" span={3} tone="red" showsOdds />
        <Spot spot="tie" span={2} tone="green" showsOdds />
        <Spot spot="tiger" span={3} tone="blue" showsOdds />
      </div>
      <Road results={table.results} />
    </ChipTable>
  );
}

function Corner({ side, table, hasWon }: { side: Side; table: Table; hasWon: boolean }): ReactNode {
  const { t } = useLingui();
  const name = useSpotName()(side);
  const duel = table.round.outcome as Duel | null;
  const card = table.elapsed >= TURNS_AT[side] ? duel?.[side] : undefined;
  useEffect(() => {
    if (card && table.phase === "showing") playSound(GONGS[side]);
  }, [card]);
  return (
    <div className={styles.corner} data-side={side} data-won={hasWon} data-testid={side}>
      <img src={`/art/emblems/${side}.webp`} alt="" width={240} height={240} />
      <FlipCard card={card} />
      <p>{hasWon ? t`${name} wins` : name}</p>
    </div>
  );
}

/** Newest first. */
function Road({ results }: Pick<Table, "results">): ReactNode {
  const { t } = useLingui();
  const nameOf = useSpotName();
  return (
    <ol className={styles.road} aria-label={t`Last results, newest first`}>
      {results.slice(0, RESULTS_SHOWN).map(({ round, outcome }) => {
        const winner = duelWinnerOf(outcome as Duel);
        return (
          <li key={round} aria-label={nameOf(winner)} data-side={winner}>
            {winner === "tie" ? "=" : nameOf(winner).charAt(0)}
          </li>
        );
      })}
    </ol>
  );
}

function Rules(): ReactNode {
  return (
    <p>
      <Trans>
        Dragon and Tiger get one card each, from eight decks shuffled anew for every round. The
        higher card wins. An ace is lowest and a king highest, and suits do not count. On a tie,
        half of each stake on Dragon or Tiger comes back.
      </Trans>
    </p>
  );
}
