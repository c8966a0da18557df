import type { SlotMaths } from "../slot-maths.ts";

export const templeFalls: SlotMaths = {
  mechanic: "cascade",
  reels: ["aaarrass432ee1", "3eeeaa1sserrW42", "2rre1ss34aaeee", "rr2W3ee14saa", "ass23rre14"],
  rows: 3,
  creditsPerStake: 50,
  multipliers: [1, 2, 4, 8],
  pays: {
    "1": [70, 170, 490],
    "2": [40, 100, 270],
    "3": [30, 75, 190],
    "4": [25, 55, 140],
    r: [12, 25, 70],
    s: [10, 19, 60],
    e: [7, 17, 40],
    a: [5, 14, 35],
  },
  countedCredits: 16_973_638,
};
