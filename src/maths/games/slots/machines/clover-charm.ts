import type { SlotMaths } from "../slot-maths.ts";

export const cloverCharm: SlotMaths = {
  mechanic: "classic",
  reels: [
    "1323234324247B7B4B424143431312",
    "37343237B412424323B312B131414W424B",
    "4342423B34B13B212423731713434241W",
  ],
  lineCount: 5,
  wildMultiplier: 3,
  pays: {
    "1": [20],
    "2": [11],
    "3": [6],
    "4": [1, 4],
    "7": [120],
    B: [40],
  },
};
