import type { SlotMaths } from "../slot-maths.ts";

export const diamondRow: SlotMaths = {
  mechanic: "classic",
  reels: [
    "313431B434324721373242341B424B2",
    "W2321242434143B721274B434343413B3",
    "43B4231414274B343W31312123242B347",
  ],
  lineCount: 3,
  wildMultiplier: 3,
  pays: {
    "1": [19],
    "2": [11],
    "3": [6],
    "4": [1, 4],
    "7": [120],
    B: [35],
  },
  jackpot: true,
};
