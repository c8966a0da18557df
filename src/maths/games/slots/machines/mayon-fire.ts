import type { SlotMaths } from "../slot-maths.ts";

export const mayonFire: SlotMaths = {
  mechanic: "cascade",
  reels: ["eeaaa2arr44ss31", "2ee1sss443rraas", "43eeerraasse122", "rW4eessaa312", "1aessrr234"],
  rows: 4,
  creditsPerStake: 100,
  multipliers: [1, 2, 3, 5],
  pays: {
    "1": [60, 140, 460],
    "2": [40, 90, 230],
    "3": [25, 70, 170],
    "4": [20, 45, 120],
    r: [11, 25, 60],
    s: [10, 19, 50],
    e: [6, 15, 40],
    a: [4, 12, 30],
  },
  countedCredits: 37_982_139,
  jackpot: true,
};
