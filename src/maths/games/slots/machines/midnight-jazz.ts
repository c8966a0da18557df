import type { SlotMaths } from "../slot-maths.ts";

export const midnightJazz: SlotMaths = {
  mechanic: "classic",
  reels: [
    "24247234B4B43234131B241432373131",
    "431B3B343423B73B3414242W47234142121",
    "B42417134B4123B14724W4B4313232323",
  ],
  lineCount: 3,
  wildMultiplier: 4,
  pays: {
    "1": [16],
    "2": [8],
    "3": [5],
    "4": [1, 3],
    "7": [85],
    B: [35],
  },
};
