import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { CrashRound } from "#contract/crash";
import { numbersBelow } from "#maths/games/counting";
import { curveAt } from "#maths/games/crash/crash";
import { useNow } from "#player/ui/use-now.ts";
import { BeaconWait } from "../pieces/beacon-wait.tsx";
import styles from "./crash.module.css";
import { flightAt } from "./flight.ts";

const FRAME = 33;
const POINTS = 24;
/** The chart shows at least this many milliseconds, and then shrinks to keep the whole flight. */
const SHORTEST_SPAN = 7_000;
/** In percent of the sky. */
const ORIGIN = { x: 6, y: 90 };
const REACH = { x: 76, y: 52 };

function pointOf(moment: number, span: number): { x: number; y: number } {
  const height = (curveAt(moment) - 1) / (curveAt(span) - 1);
  return { x: ORIGIN.x + (REACH.x * moment) / span, y: ORIGIN.y - REACH.y * height };
}

export function Sky({ round, clockLead }: { round: CrashRound; clockLead: number }): ReactNode {
  const { t } = useLingui();
  const now = useNow(round.state === "flying" ? FRAME : 250) + clockLead;
  const { phase, flown, multiplier } = flightAt(round, now);
  const span = Math.max(flown, SHORTEST_SPAN);
  const points = numbersBelow(POINTS + 1).map((step) => pointOf((flown * step) / POINTS, span));
  const line = points.map(({ x, y }) => `${x.toFixed(2)},${y.toFixed(2)}`).join(" ");
  const tip = pointOf(flown, span);
  const seconds = Math.ceil((Date.parse(round.closesAt) - now) / 1_000);

  return (
    <div className={styles.sky} data-phase={phase} data-testid="sky">
      <i className={styles.stars} />
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`${line} ${tip.x},${ORIGIN.y}`} />
        <polyline points={line} />
      </svg>
      <div className={styles.track} style={{ transform: `translate(${tip.x}%, ${tip.y}%)` }}>
        <img src="/art/emblems/plane.webp" alt="" width={72} height={72} />
      </div>
      <p className={styles.figure} role="timer">
        <small>
          {phase === "betting" && t`Bets close in`}
          {phase === "crashed" && t`Crashed at`}
        </small>
        {phase !== "waiting" && (
          <b>{phase === "betting" ? t`${seconds} s` : `${multiplier.toFixed(2)}×`}</b>
        )}
      </p>
      <div className={styles.notice}>
        {phase === "waiting" && <BeaconWait beacon={round.beacon} now={now} />}
      </div>
    </div>
  );
}
