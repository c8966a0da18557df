import type { SlotMaths } from "../slot-maths.ts";

export const samuraiBlade: SlotMaths = {
  mechanic: "ways",
  reels: [
    "KAA2K44KK31AK43QJSAQJ4JJ321QQ42Q",
    "2K3443S2QQAA3JA1Q142WK4AKQJKKJJAJ4",
    "QQ4243AJJ3K3AQ44K2JS1AAQJW1AKK4",
    "Q43AJ4JJKW4424JKK3K2QAQQJ31S1AA",
    "JJQJ3A44KQJ1K3S4243A24AKAAKK1QQ",
  ],
  rows: 3,
  creditsPerStake: 25,
  freeSpins: [7, 10, 14],
  freeSpinMultiplier: 4,
  pays: {
    "1": [40, 130, 420],
    "2": [25, 75, 210],
    "3": [20, 55, 160],
    "4": [16, 40, 100],
    A: [9, 19, 65],
    K: [8, 17, 50],
    Q: [5, 13, 35],
    J: [4, 10, 25],
  },
};
