import type { SlotMaths } from "../slot-maths.ts";

export const clockworkCity: SlotMaths = {
  mechanic: "cascade",
  reels: ["aa2eee1e34ssrr", "431srrWeesss2aa", "412rraas3sssee", "31Wsserr42aa", "3eer2ss41a"],
  rows: 3,
  creditsPerStake: 50,
  multipliers: [1, 3, 6, 9],
  pays: {
    "1": [60, 150, 430],
    "2": [35, 90, 230],
    "3": [30, 65, 170],
    "4": [20, 40, 120],
    r: [10, 25, 60],
    s: [9, 20, 45],
    e: [7, 15, 35],
    a: [4, 13, 30],
  },
  countedCredits: 16_861_356,
};
