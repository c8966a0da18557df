import type { SlotMaths } from "../slot-maths.ts";

export const frostCrown: SlotMaths = {
  mechanic: "cascade",
  reels: ["r24aaee1ssrrr3", "Wsss4aarr23ees1", "21rraaa4a3ssee", "4ee32rr1Waas", "r2aa413see"],
  rows: 3,
  creditsPerStake: 50,
  multipliers: [1, 2, 3, 5, 10],
  pays: {
    "1": [80, 200, 600],
    "2": [50, 120, 330],
    "3": [35, 90, 220],
    "4": [35, 65, 160],
    r: [14, 30, 80],
    s: [12, 25, 65],
    e: [8, 20, 50],
    a: [7, 16, 40],
  },
  countedCredits: 17_151_686,
};
