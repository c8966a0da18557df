import type { SlotMaths } from "../slot-maths.ts";

export const nileQueen: SlotMaths = {
  mechanic: "lines",
  reels: [
    "JAQJA1AS2Q4K4QSQJ23K4123AKJKJ3Q",
    "4J321JWQJKAWA4KQAJQ24343SKQ1AJWK2JQ",
    "AQWQJQJSA324KJ2A1SKJWK4J3AJ1K4Q32KQ",
    "QJ3K4W3AQ12JA424KJK3KQA1JSQ2JA4KQW",
    "SAK121KJK4JSQAJ4QW3Q3J2AQKQA3W2K4J",
  ],
  lineCount: 10,
  pays: {
    1: [40, 160, 850],
    2: [30, 90, 300],
    3: [20, 60, 200],
    4: [15, 45, 160],
    A: [10, 25, 110],
    K: [9, 20, 80],
    Q: [6, 15, 55],
    J: [4, 10, 45],
  },
  freeSpins: [10, 12, 15],
  freeSpinMultiplier: 3,
};
