import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { Game } from "#contract/catalog";
import {
  baccarat,
  baccaratOdds,
  type Coup,
  isPair,
  pointsOf,
  winnerOf,
} from "#maths/games/baccarat/baccarat";
import { classNames } from "#shared/class-names.ts";
import { PokerCard } from "../pieces/poker-card.tsx";
import { useSpotName } from "../pieces/table-names.ts";
import { ChipTable, Spot } from "../tables/chip-table.tsx";
import { useTopInView } from "../tables/stage.tsx";
import tableStyles from "../tables/table.module.css";
import { type Seat, Seated } from "../tables/table-frame.tsx";
import type { Table } from "../tables/use-table.ts";
import styles from "./baccarat.module.css";

type Side = "player" | "banker";

/** Milliseconds after the draw at which each card of a hand lands. */
const DEALT_AT: Record<Side, number[]> = {
  player: [800, 2_200, 4_400],
  banker: [1_500, 2_900, 5_600],
};
const DECIDED_AT = 6_400;

export function BaccaratScreen({ game }: { game: Game }): ReactNode {
  return <Seated game={game} screen={BaccaratTable} />;
}

function BaccaratTable(seat: Seat): ReactNode {
  const nameOf = useSpotName();
  useTopInView(seat.table.phase === "showing");
  return (
    <ChipTable
      seat={seat}
      palette={["#3ddc97", "#0a5c3b", "#03261a"]}
      paytable={baccarat.spots.map((spot) => [nameOf(spot), spot])}
      oddsOf={(spot) => baccaratOdds[spot] ?? 0}
      rules={<Rules />}
    >
      <div className={styles.hands}>
        <Hand side="player" table={seat.table} />
        <Hand side="banker" table={seat.table} />
      </div>
      <div className={classNames(tableStyles.felt, styles.layout)}>
        <Spot spot="player-pair" span={4} showsOdds />
        <Spot spot="banker-pair" span={4} showsOdds />
        <Spot spot="player" span={3} tone="blue" showsOdds />
        <Spot spot="tie" span={2} tone="green" showsOdds />
        <Spot spot="banker" span={3} tone="red" showsOdds />
      </div>
      <BeadRoad results={seat.table.results} />
    </ChipTable>
  );
}

function Hand({ side, table: { round, elapsed } }: { side: Side; table: Table }): ReactNode {
  const { t } = useLingui();
  const name = useSpotName()(side);
  const coup = round.outcome as Coup | null;
  const cards = coup?.[side].filter((_, place) => elapsed >= (DEALT_AT[side][place] ?? 0)) ?? [];
  const winner = coup && elapsed >= DECIDED_AT ? winnerOf(coup) : undefined;

  return (
    <div className={styles.hand} data-side={side} data-won={winner === side} data-testid={side}>
      <p>
        {winner === side ? t`${name} wins` : name}
        {cards.length > 0 && <b>{pointsOf(cards)}</b>}
      </p>
      <div className={styles.cards}>
        {[0, 1, 2].map((place) => (
          <div key={place}>{cards[place] && <PokerCard card={cards[place]} />}</div>
        ))}
      </div>
    </div>
  );
}

/** Oldest first, down each column and then across. */
function BeadRoad({ results }: Pick<Table, "results">): ReactNode {
  const { t } = useLingui();
  const nameOf = useSpotName();
  const beads = results.map(({ round, outcome }) => {
    const coup = outcome as Coup;
    return { round, coup, winner: winnerOf(coup) };
  });
  beads.reverse();

  return (
    <div className={styles.road}>
      <ol aria-label={t`Bead road`}>
        {beads.map(({ round, coup, winner }) => (
          <li
            key={round}
            aria-label={nameOf(winner)}
            data-side={winner}
            data-player-pair={isPair(coup.player)}
            data-banker-pair={isPair(coup.banker)}
          >
            {nameOf(winner).charAt(0)}
          </li>
        ))}
      </ol>
      <dl>
        {["player", "banker", "tie"].map((side) => (
          <div key={side}>
            <dt>{nameOf(side)}</dt>
            <dd>{beads.filter(({ winner }) => winner === side).length}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Rules(): ReactNode {
  return (
    <>
      <p>
        <Trans>
          Two hands are dealt from eight decks, shuffled anew for every round. The one closer to 9
          wins. An ace counts 1, tens and pictures 0, and only the last digit of the sum counts. On
          a tie, stakes on Player and Banker come back. A pair is a hand's first two cards of one
          rank.
        </Trans>
      </p>
      <p>
        <Trans>
          If either hand has 8 or 9, both stand. Otherwise Player draws on 0 to 5. If Player stands,
          Banker draws on 0 to 5. If Player draws, Banker draws on 0 to 2; on 3 unless Player's
          third card is an 8; on 4 if it is 2 to 7; on 5 if it is 4 to 7; and on 6 if it is 6 or 7.
        </Trans>
      </p>
      <p>
        <Trans>
          The bead road lists the last winners, down each column and then across. A dot marks a
          pair.
        </Trans>
      </p>
    </>
  );
}
