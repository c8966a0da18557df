import type { Game, Maths } from "../definition.ts";
import { arcadeListing } from "../house-maths.ts";
import {
  CRASH_TARGETS,
  type CrashBet,
  type CrashOutcome,
  crashReturn,
  drawCrashPoint,
  endFlight,
} from "./crash.ts";

/** A tap's moment is only on record. Below the lowest, only an outage ends a bet that would have lost. */
function possibleExit(recorded: number | null, bet: CrashBet, crashPoint: number): number | null {
  const lowest = bet.target > crashPoint ? 1 : CRASH_TARGETS.lowest;
  return recorded !== null && recorded >= lowest ? recorded : null;
}

const first: Maths<CrashBet, number, CrashOutcome> = {
  draw: drawCrashPoint,
  replay: (crashPoint, { stake, bet, outcome }) =>
    endFlight(stake, bet, crashPoint, possibleExit(outcome.cashedOutAt, bet, crashPoint)),
  returns: () => Object.values(CRASH_TARGETS).map(crashReturn),
  picture({ outcome: { crashPoint, cashedOutAt } }) {
    const exit =
      cashedOutAt === null ? "did not cash out" : `cashed out at ×${cashedOutAt.toFixed(2)}`;
    return [{ caption: `It crashed at ×${crashPoint.toFixed(2)}, and the player ${exit}` }];
  },
};

export const crash: Game<typeof first> = {
  listing: arcadeListing({ name: "Crash", studio: "EH_ORIGINALS", minStake: "1", hot: true }),
  versions: [first],
};
