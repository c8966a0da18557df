import type { InstantMaths } from "#maths/games/house-maths";
import { money, ZERO } from "#maths/money";
import { loadActiveSeeds } from "#modules/base/fairness";
import { memberCaller, readAmount, retryOf } from "#modules/base/ledger";
import {
  type Bet,
  checkMaximumWin,
  type Product,
  placeBet,
  type Receipt,
} from "#modules/betting/wagers";
import { gameUnavailable } from "#modules/people/catalogue";
import type { Bettor } from "#modules/people/members";
import { together } from "#platform/database/sql";
import { readInput } from "#platform/http/read-input";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { loadJackpot } from "./jackpot.ts";
import { loadPaces, type Pace, type PacedRound, paceOf } from "./pace.ts";
import { gamesById } from "./registry.ts";
import { startRound } from "./steps/start-round.ts";

interface Play {
  maths: InstantMaths;
  mathsVersion: number;
  choice: unknown;
  pace: Pace | undefined;
  /** Refused only after the retry key is looked up, since the setting may have changed since. */
  overMaximumWin: Refusal | undefined;
}

const instantRounds: Product<Play> = {
  name: "instant rounds",
  sharedLock: ({ details }) => (details.maths.jackpotTicket ? "jackpot" : undefined),
  async load(batch, bets) {
    const { tx, now } = batch;
    const [seeds, paces, jackpot] = await together([
      loadActiveSeeds(batch, bets.map(memberOf)),
      loadPaces(
        tx,
        bets.flatMap((bet) => pacedRoundOf(bet) ?? []),
        now,
      ),
      loadJackpot(
        batch,
        bets.filter((bet) => bet.details.maths.jackpotTicket),
      ),
    ]);

    return {
      decide(bet, roundId) {
        const { maths, mathsVersion, choice, overMaximumWin } = bet.details;
        const paced = pacedRoundOf(bet);
        const draw = overMaximumWin ?? (paced && paces.check(paced)) ?? seeds.draw(memberOf(bet));
        if (isRefusal(draw)) return draw;
        if (paced) paces.record(paced);

        const { floats, seedPairId, nonce } = draw;
        const outcome = maths.draw(floats);
        const jackpotTicket = maths.jackpotTicket?.(outcome);
        const prize =
          jackpotTicket === undefined ? ZERO : jackpot.enter(bet, roundId, jackpotTicket);
        const fairness = { mathsVersion, seedPairId, nonce };
        const result = { outcome, payout: money(maths.payout(bet.stake, choice, outcome) + prize) };
        const hasShortOdds = maths.hasShortOdds?.(choice);
        return { bet: choice, result, fairness, hasShortOdds, taxablePrize: prize };
      },
      async write() {
        await together([paces.save(), jackpot.save()]);
      },
    };
  },
};

function pacedRoundOf(bet: Bet<Play>): PacedRound | undefined {
  const { pace } = bet.details;
  return pace && { memberId: memberOf(bet), pace };
}

function memberOf(bet: Bet): bigint {
  return bet.bettor.memberId;
}

export async function playRound(
  platform: Platform,
  bettor: Bettor,
  { gameId, stake: typedStake, bet }: { gameId: string; stake: string; bet?: unknown },
  retryKey: string,
): Promise<Receipt | Refusal> {
  const game = gamesById.get(gameId);
  if (!game) return gameUnavailable();
  const { maths, mathsVersion, betSchema } = game;
  const stake = readAmount(platform, typedStake, "stake");
  if (isRefusal(stake)) return stake;
  const choice = readInput(betSchema, bet ?? {}, "bet");
  if (isRefusal(choice)) return choice;

  const retry = retryOf(memberCaller(bettor.memberId), retryKey, "play", [gameId, stake, choice]);
  const overMaximumWin = checkMaximumWin(platform, maths.largestPayout?.(stake, choice) ?? ZERO);
  const order = { bettor, gameId, stake, retry };
  if (maths.kind === "steps") {
    return startRound(platform, { ...order, details: { mathsVersion, choice, overMaximumWin } });
  }
  const details = { maths, mathsVersion, choice, overMaximumWin, pace: paceOf(platform, maths) };
  return placeBet(platform, instantRounds, { details, ...order });
}
