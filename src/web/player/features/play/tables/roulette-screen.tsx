import { Trans, useLingui } from "@lingui/react/macro";
import type { CSSProperties, ReactNode } from "react";
import type { Game } from "#contract/catalog";
import { colourOf, rouletteOdds } from "#maths/tables/roulette";
import { numbersFrom } from "#maths/tables/table-maths";
import { Pocket } from "#player/ui/outcomes/table-pieces.tsx";
import { classNames } from "#shared/class-names.ts";
import { ChipTable, Spot } from "./chip-table.tsx";
import styles from "./roulette.module.css";
import { Stage } from "./stage.tsx";
import tableStyles from "./table.module.css";
import { type Seat, Seated } from "./table-frame.tsx";

/** Clockwise, as on a European wheel. */
const WHEEL = [
  0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10, 5, 24, 16, 33, 1, 20, 14,
  31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26,
];
const POCKET_ANGLE = 360 / WHEEL.length;
const FILLS = { red: "#c4102e", black: "#15101c", green: "#0b7a43" };
const SPIN_TIME = 6_500;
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

/** The wheel stops with the winning pocket at the top, where the ball comes to rest. */
function Wheel({ pocket, hasStopped }: { pocket: number; hasStopped: boolean }): ReactNode {
  const spin = {
    "--stop": `${-WHEEL.indexOf(pocket) * POCKET_ANGLE}deg`,
    "--spin": `${SPIN_TIME}ms`,
  };
  return (
    <div className={styles.wheel} style={spin as CSSProperties}>
      <svg viewBox="-100 -100 200 200" aria-hidden="true">
        {WHEEL.map((number, place) => (
          <g key={number} transform={`rotate(${place * POCKET_ANGLE})`}>
            <path
              d="M0 0L-8.4 -98.6H8.4Z"
              fill={FILLS[colourOf(number)]}
              stroke="#d9a93c"
              strokeWidth={0.6}
            />
            <text y={-85} fill="#fff" fontSize={10.5} fontWeight={700} textAnchor="middle">
              {number}
            </text>
          </g>
        ))}
        <circle r={80} fill="#0005" stroke="#d9a93c" />
        <circle r={62} fill="#5a2810" stroke="#f5c451" strokeWidth={2} />
        <path d="M-40 0H40M0 -40V40" stroke="#f5c451" strokeWidth={6} strokeLinecap="round" />
        <circle r={14} fill="#f5c451" stroke="#a5660c" strokeWidth={3} />
      </svg>
      <div className={styles.orbit}>
        <i />
      </div>
      {hasStopped && <Pocket number={pocket} />}
    </div>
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
