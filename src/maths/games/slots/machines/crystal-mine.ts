import type { SlotMaths } from "../slot-maths.ts";

export const crystalMine: SlotMaths = {
  mechanic: "cascade",
  reels: ["eeraa21rrr3ss44", "rre12443aasseee", "e32aa441sseeerr", "3rWsseeaa421", "4e1aa2rr3s"],
  rows: 4,
  creditsPerStake: 100,
  multipliers: [1, 2, 3, 4, 5],
  pays: {
    "1": [65, 140, 420],
    "2": [40, 85, 230],
    "3": [25, 70, 160],
    "4": [20, 45, 120],
    r: [10, 25, 60],
    s: [9, 19, 45],
    e: [6, 13, 35],
    a: [4, 12, 30],
  },
  countedCredits: 39_113_834,
};
