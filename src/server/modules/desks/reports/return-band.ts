import type { GameReturn, ReturnRange } from "#contract/admin/rounds";

/** Sums over a game's rounds, in any one unit. */
export interface PlaySums {
  rounds: number;
  stakes: number;
  payouts: number;
  stakeSquares: number;
  stakePayoutProducts: number;
  payoutSquares: number;
}

const Z_FOR_99_PERCENT = 2.576;
/** Fewer rounds say too little about their own spread. */
const FEWEST_JUDGED = 1_000;

/**
 * If a game returns r, each round's payout − r × stake averages zero, so the root of the sum of
 * their squares estimates how far chance moves the total.
 */
function marginAround(percent: number, sums: PlaySums): number {
  const share = percent / 100;
  const squares =
    sums.payoutSquares - 2 * share * sums.stakePayoutProducts + share ** 2 * sums.stakeSquares;
  return (100 * Z_FOR_99_PERCENT * Math.sqrt(Math.max(squares, 0))) / sums.stakes;
}

export function judgeReturn(
  sums: PlaySums,
  returns: number[],
): Pick<GameReturn, "actual" | "theoretical" | "band" | "verdict"> {
  const actual = sums.stakes > 0 ? (100 * sums.payouts) / sums.stakes : null;
  if (returns.length === 0) return { actual, theoretical: null, band: null, verdict: "unknown" };
  const theoretical = { lowest: Math.min(...returns), highest: Math.max(...returns) };
  if (actual === null) return { actual, theoretical, band: null, verdict: "too_few" };

  const band = {
    lowest: Math.max(0, theoretical.lowest - marginAround(theoretical.lowest, sums)),
    highest: theoretical.highest + marginAround(theoretical.highest, sums),
  };
  const verdict = sums.rounds < FEWEST_JUDGED ? "too_few" : placeIn(band, actual);
  return { actual, theoretical, band, verdict };
}

function placeIn({ lowest, highest }: ReturnRange, actual: number): GameReturn["verdict"] {
  if (actual > highest) return "above";
  return actual < lowest ? "below" : "within";
}
