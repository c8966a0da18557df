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

const first: Maths<CrashBet, number, CrashOutcome> = {
  draw: drawCrashPoint,
  replay: (crashPoint, { stake, bet, outcome }) =>
    endFlight(stake, bet, crashPoint, outcome.cashedOutAt),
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
