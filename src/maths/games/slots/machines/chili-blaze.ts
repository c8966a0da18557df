import type { SlotMaths } from "../slot-maths.ts";

export const chiliBlaze: SlotMaths = {
  mechanic: "classic",
  reels: [
    "21241313B73434B1B234343472B21424",
    "2132324W1427242343B313B74143434B4B1",
    "B4232B2324347414B4B4W431321317234",
  ],
  lineCount: 1,
  wildMultiplier: 5,
  pays: {
    "1": [13],
    "2": [7],
    "3": [3],
    "4": [1, 2],
    "7": [75],
    B: [25],
  },
};
