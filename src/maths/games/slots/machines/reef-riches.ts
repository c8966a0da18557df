import type { SlotMaths } from "../slot-maths.ts";

export const reefRiches: SlotMaths = {
  mechanic: "lines",
  reels: [
    "1Q4J2JKJAKQ2QK3J13A24AQKJKQSA43",
    "Q1AKAJ2JA4W4SJQA2K4JQW4K3K3J3JWQ1Q2",
    "23J2SJQ4Q3JA4KWQS1AJ4Q4J3AQ2AKJKW1K",
    "3AKQKAJQSJ24W13QAWJAK3Q1KWJ42KQ2J4",
    "4Q3Q3AJQA1QJWJKQK42J4WK21SA3K2WAJ",
  ],
  lineCount: 20,
  pays: {
    1: [50, 200, 1050],
    2: [30, 100, 400],
    3: [30, 70, 250],
    4: [20, 60, 190],
    A: [15, 30, 140],
    K: [10, 25, 100],
    Q: [6, 20, 70],
    J: [5, 15, 55],
  },
  freeSpins: [10, 15, 20],
  freeSpinMultiplier: 2,
};
