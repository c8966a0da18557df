import type { SlotMaths } from "../slot-maths.ts";

export const corsairGold: SlotMaths = {
  mechanic: "lines",
  reels: [
    "1A1KQ4K3242JAKAJQ3J42SKQJQ3KAJQ",
    "2W4KQK1SJ3AJAQA3Q43WJQKJ242W1KAJQJ4",
    "43KA2Q4K341AWQJW1QJKJQAWSQKAJ23KJ2",
    "QKSKJQ231QK43Q3JAJW1AWAJ4K4A2QJ2W",
    "AJ241KJ324WKJ4KW3KASW4J1K3QJAQJQAQ2QS",
  ],
  lineCount: 20,
  pays: {
    1: [45, 170, 850],
    2: [25, 90, 350],
    3: [20, 70, 200],
    4: [15, 45, 160],
    A: [10, 25, 110],
    K: [9, 20, 80],
    Q: [5, 15, 55],
    J: [4, 10, 45],
  },
  freeSpins: [9, 12, 15],
  freeSpinMultiplier: 3,
};
