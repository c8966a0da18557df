import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { Game } from "#contract/catalog";
import { sicBoOdds, totalOf } from "#maths/games/sic-bo/sic-bo";
import { numbersFrom } from "#maths/tables/table-maths";
import { surroundings } from "#player/session/surroundings.ts";
import { classNames } from "#shared/class-names.ts";
import { useSpotName } from "../pieces/table-names.ts";
import { Dice } from "../pieces/table-pieces.tsx";
import { ChipTable, Spot } from "../tables/chip-table.tsx";
import { Stage } from "../tables/stage.tsx";
import tableStyles from "../tables/table.module.css";
import { type Seat, Seated } from "../tables/table-frame.tsx";
import type { PaytableLine } from "../tables/table-rules.tsx";
import styles from "./sic-bo.module.css";

const TUMBLE_TIME = 3_200;
const RESULTS_SHOWN = 5;
const FACES = numbersFrom(1, 6);

export function SicBoScreen({ game }: { game: Game }): ReactNode {
  return <Seated game={game} screen={SicBoTable} />;
}

function SicBoTable(seat: Seat): ReactNode {
  const { t } = useLingui();
  const { phase, round, elapsed, results } = seat.table;
  const totals = numbersFrom(4, 10).map((low): PaytableLine => {
    const high = 21 - low;
    return [t`Total ${low} or ${high}`, `total-${low}`];
  });
  return (
    <ChipTable
      seat={seat}
      palette={["#ffb347", "#7d1d12", "#2c0705"]}
      paytable={[
        [t`Small, big, odd or even`, "small"],
        [t`Single, for each die`, "single-1"],
        [t`Double`, "double-1"],
        [t`Any triple`, "any-triple"],
        [t`Triple`, "triple-1"],
        ...totals,
      ]}
      oddsOf={sicBoOdds}
      rules={<Rules />}
    >
      <ol
        className={classNames(tableStyles.recent, styles.recent)}
        aria-label={t`Last results, newest first`}
      >
        {results.slice(0, RESULTS_SHOWN).map((result) => (
          <li key={result.round}>
            <Dice faces={result.outcome as number[]} />
            <b>{totalOf(result.outcome as number[])}</b>
          </li>
        ))}
      </ol>
      <div className={classNames(tableStyles.felt, styles.layout)}>
        <Layout />
        {phase === "showing" && (
          <Stage key={round.round} elapsed={elapsed}>
            <Shaker dice={round.outcome as number[]} elapsed={elapsed} />
          </Stage>
        )}
      </div>
    </ChipTable>
  );
}

function Layout(): ReactNode {
  return (
    <>
      <Spot spot="small" span={9} tone="blue" showsOdds />
      <Spot spot="odd" span={7} showsOdds />
      <Spot spot="any-triple" span={10} showsOdds />
      <Spot spot="even" span={7} showsOdds />
      <Spot spot="big" span={9} tone="red" showsOdds />
      {numbersFrom(4, 17).map((total) => (
        <Spot key={total} spot={`total-${total}`} span={6} showsOdds>
          {total}
        </Spot>
      ))}
      {["single", "double", "triple"].map((kind, index) =>
        FACES.map((face) => (
          <Spot key={face} spot={`${kind}-${face}`} span={7} showsOdds>
            <span className={styles.print} data-kind={kind} aria-hidden>
              <Dice faces={Array(index + 1).fill(face)} />
            </span>
          </Spot>
        )),
      )}
    </>
  );
}

function Shaker({ dice, elapsed }: { dice: number[]; elapsed: number }): ReactNode {
  const nameOf = useSpotName();
  const isStill = surroundings.prefersReducedMotion();
  const isTumbling = elapsed < TUMBLE_TIME && !isStill;
  const turns = Math.floor(elapsed / 250);
  // Three different faces, so that the tumble never teases a triple.
  const faces = isTumbling ? [0, 3, 1].map((lead) => ((turns + lead) % 6) + 1) : dice;
  return (
    <>
      <div className={styles.dome} data-tumbling={isTumbling} aria-hidden={isTumbling}>
        <Dice faces={faces} />
      </div>
      <strong className={styles.total}>{isTumbling || nameOf(`total-${totalOf(dice)}`)}</strong>
    </>
  );
}

function Rules(): ReactNode {
  return (
    <p>
      <Trans>
        Three dice are thrown. Small is a total of 4 to 10, and big 11 to 17. Small, big, odd and
        even all lose to a triple. A single pays 1:1 for each die that shows its number, and a
        double needs at least two.
      </Trans>
    </p>
  );
}
