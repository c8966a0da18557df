import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { Game } from "#contract/catalog";
import { colourOf, rouletteOdds } from "#maths/games/roulette/roulette";
import { numbersFrom } from "#maths/tables/table-maths";
import { classNames } from "#shared/class-names.ts";
import { Pocket } from "../pieces/table-pieces.tsx";
import { ChipTable, Spot } from "../tables/chip-table.tsx";
import { Stage } from "../tables/stage.tsx";
import tableStyles from "../tables/table.module.css";
import { type Seat, Seated } from "../tables/table-frame.tsx";
import styles from "./roulette.module.css";
import { SPIN_TIME, Wheel } from "./roulette-wheel.tsx";

const RESULTS_SHOWN = 12;
/** The layout's three rows, top first. Each is one column bet. */
const ROWS = [3, 2, 1];

export function RouletteScreen({ game }: { game: Game }): ReactNode {
  return <Seated game={game} screen={RouletteTable} />;
}

function RouletteTable(seat: Seat): ReactNode {
  const { t } = useLingui();
  const { phase, round, elapsed, results } = seat.table;
  return (
    <ChipTable
      seat={seat}
      palette={["#3ddc97", "#0a5c3b", "#03261a"]}
      paytable={[
        [t`One number`, "number-0"],
        [t`A dozen or a column`, "dozen-1"],
        [t`Red, black, odd, even, low or high`, "red"],
      ]}
      oddsOf={rouletteOdds}
      rules={<Rules />}
    >
      <ol className={tableStyles.recent} aria-label={t`Last results, newest first`}>
        {results.slice(0, RESULTS_SHOWN).map((result) => (
          <li key={result.round}>
            <Pocket number={result.outcome as number} />
          </li>
        ))}
      </ol>
      <div className={classNames(tableStyles.felt, styles.layout)}>
        <Layout />
        {phase === "showing" && (
          <Stage key={round.round} elapsed={elapsed}>
            <Wheel pocket={round.outcome as number} hasStopped={elapsed >= SPIN_TIME} />
          </Stage>
        )}
      </div>
    </ChipTable>
  );
}

/** The usual twelve-wide layout, folded in two so that a finger fits every number. */
function Layout(): ReactNode {
  const sixNumbers = (first: number): ReactNode =>
    numbersFrom(0, 5).map((step) => <NumberSpot key={step} number={first + step * 3} />);
  return (
    <>
      <NumberSpot number={0} />
      {ROWS.map(sixNumbers)}
      {ROWS.map((row) => [
        sixNumbers(row + 18),
        <Spot key="column" spot={`column-${row}`} span={6}>
          2:1
        </Spot>,
      ])}
      {[1, 2, 3].map((dozen) => (
        <Spot key={dozen} spot={`dozen-${dozen}`} span={14} />
      ))}
      <Spot spot="low" span={7}>
        1–18
      </Spot>
      <Spot spot="even" span={7} />
      <Spot spot="red" span={7} tone="red" />
      <Spot spot="black" span={7} tone="black" />
      <Spot spot="odd" span={7} />
      <Spot spot="high" span={7}>
        19–36
      </Spot>
    </>
  );
}

function NumberSpot({ number }: { number: number }): ReactNode {
  return (
    <Spot spot={`number-${number}`} span={6} tone={colourOf(number)}>
      {number}
    </Spot>
  );
}

function Rules(): ReactNode {
  return (
    <p>
      <Trans>
        The wheel has 37 pockets, 0 to 36, each as likely as any other. On 0, only a bet on 0 wins.
        A spot marked 2:1 covers a column: the twelve numbers in its row of both halves of the
        layout.
      </Trans>
    </p>
  );
}
