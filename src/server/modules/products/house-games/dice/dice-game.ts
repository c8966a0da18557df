import { z } from "zod";
import { drawDice } from "#maths/draws";
import { DICE_TARGETS, type DiceBet, dicePayout, diceWinAmount } from "#maths/games/dice";
import { pesos } from "#maths/money";
import { coverOf } from "#modules/people/catalogue";
import type { HouseGame } from "../house-game.ts";

const target = z.number().min(DICE_TARGETS.lowest).max(DICE_TARGETS.highest).multipleOf(0.01);

const choice = z
  .strictObject({ over: target.optional(), under: target.optional() })
  .refine(
    ({ over, under }) => (over === undefined) !== (under === undefined),
    'must be either {"over": target} or {"under": target}',
  )
  .transform((bet) => bet as DiceBet);

export const diceGame: HouseGame<DiceBet> = {
  listing: {
    gameId: "dice",
    vendorCode: "EH_ORIGINALS",
    gameType: "RNG",
    classify: "AC",
    name: "Dice",
    iconUrl: coverOf("dice"),
    minStake: pesos("1"),
    maxStake: pesos("1000"),
    hot: true,
  },
  mathsVersion: 1,
  choice,
  sampleBet: { over: 50 },
  largestPayout: diceWinAmount,
  hasShortOdds: (bet) => ("over" in bet ? 100 - bet.over : bet.under) > 66,
  play(floats, stake, bet) {
    const roll = drawDice(floats);
    return { outcome: roll, payout: dicePayout(stake, bet, roll) };
  },
};
