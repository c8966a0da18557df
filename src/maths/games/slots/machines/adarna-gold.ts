import type { SlotMaths } from "../slot-maths.ts";

export const adarnaGold: SlotMaths = {
  mechanic: "golden",
  reels: [
    "KKQQS1AAJJJ3442",
    "JJAAAKQ231444",
    "142AA333SJJQQKK",
    "AWJJQ2KKK1334",
    "S1AK444JJJJ23QQ",
  ],
  gold: ["...............", "......*..*.*.", ".......*.*..*..", "*...*.......*", "..............."],
  rows: 4,
  creditsPerStake: 100,
  multipliers: [1, 2, 3, 5],
  freeSpins: [8, 8, 8],
  freeSpinMultiplier: 2,
  pays: {
    "1": [16, 40, 105],
    "2": [10, 26, 60],
    "3": [8, 21, 45],
    "4": [6, 16, 35],
    A: [4, 9, 21],
    K: [3, 8, 19],
    Q: [2, 6, 14],
    J: [2, 5, 12],
  },
  countedCredits: 42_207_622,
};
