import type { SlotMaths } from "../slot-maths.ts";

export const jeepneyNights: SlotMaths = {
  mechanic: "classic",
  reels: [
    "3243B347213127243B41B4342134B234",
    "32143124234B341474343432BW3141B272",
    "21B14342374B23732343424W324B141",
  ],
  lineCount: 5,
  wildMultiplier: 2,
  pays: {
    "1": [30],
    "2": [14],
    "3": [8],
    "4": [1, 5],
    "7": [150],
    B: [55],
  },
};
