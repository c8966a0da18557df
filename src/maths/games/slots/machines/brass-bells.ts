import type { SlotMaths } from "../slot-maths.ts";

export const brassBells: SlotMaths = {
  mechanic: "classic",
  reels: [
    "241424343242B1373127B2B34313434",
    "43434131342132B4B7232W414B23434721",
    "43132414741713432B342B2324W41B323",
  ],
  lineCount: 5,
  wildMultiplier: 2,
  pays: {
    "1": [30],
    "2": [15],
    "3": [8],
    "4": [1, 5],
    "7": [160],
    B: [55],
  },
};
