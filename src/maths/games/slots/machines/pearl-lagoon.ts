import type { SlotMaths } from "../slot-maths.ts";

export const pearlLagoon: SlotMaths = {
  mechanic: "ways",
  reels: [
    "J4J1Q4Q2K44A12JJ43QQKAA3AQKK3KS",
    "W3Q2KKJJA44KAAQ434K4J1KQQJ2AS13A",
    "S4KKJJK1AAJ32A2JWQ3K1AQQK2344Q4A4",
    "S1AJJAAKK314WQQ3QJ2KQK2J2J4A4Q44K3",
    "KKJJK3SAQQ4Q12KAAKJ4JA144QA3432",
  ],
  rows: 3,
  creditsPerStake: 25,
  freeSpins: [10, 14, 18],
  freeSpinMultiplier: 2,
  pays: {
    "1": [45, 130, 440],
    "2": [25, 75, 220],
    "3": [20, 55, 150],
    "4": [16, 40, 110],
    A: [9, 20, 65],
    K: [8, 17, 55],
    Q: [5, 13, 40],
    J: [4, 11, 25],
  },
  jackpot: true,
};
