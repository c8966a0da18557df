import type { Game } from "../definition.ts";
import { arcadeListing, type InstantMaths, instant } from "../house-maths.ts";
import {
  DICE_RETURN,
  DICE_TARGETS,
  type DiceBet,
  dicePayout,
  diceWinAmount,
  diceWins,
  drawDice,
} from "./dice.ts";

const first = instant<DiceBet, number>({
  draw: drawDice,
  payout: dicePayout,
  returns: () => [DICE_RETURN],
  bet(z) {
    const target = z.number().min(DICE_TARGETS.lowest).max(DICE_TARGETS.highest).multipleOf(0.01);
    return z
      .strictObject({ over: target.optional(), under: target.optional() })
      .refine(
        ({ over, under }) => (over === undefined) !== (under === undefined),
        'must be either {"over": target} or {"under": target}',
      )
      .transform((bet) => bet as DiceBet);
  },
  sampleBet: { over: 50 },
  largestPayout: diceWinAmount,
  hasShortOdds: (bet) => ("over" in bet ? 100 - bet.over : bet.under) > 66,
  picture: ({ bet, outcome: roll }) => [
    {
      caption: `Rolled ${roll.toFixed(2)}, which ${diceWins(bet, roll) ? "wins" : "loses"}`,
      bar: { scale: [0, 100], range: "over" in bet ? [bet.over, 100] : [0, bet.under], mark: roll },
    },
  ],
});

export const dice: Game<InstantMaths> = {
  listing: arcadeListing({ name: "Dice", studio: "EH_ORIGINALS", minStake: "1", hot: true }),
  versions: [first],
};
