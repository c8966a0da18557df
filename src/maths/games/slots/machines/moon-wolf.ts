import type { SlotMaths } from "../slot-maths.ts";

export const moonWolf: SlotMaths = {
  mechanic: "lines",
  reels: [
    "Q23J2KJ4Q3A1AJQSQKJ41AKJQ4K2A3",
    "J24K1QKWJ2KQWQAJK3143AJSQKJAWAQ342",
    "4WA1W12JAK4QSJ4JQAKJ23KAK23KQ3JQJQS",
    "J4K31Q2KQ2Q4AJW32J3JKJAJW4QSA1KWQA",
    "41JQKAQ1K4J32AQ432JKJA2AWQJKWKSWQ34J",
  ],
  lineCount: 20,
  pays: {
    1: [45, 180, 900],
    2: [30, 90, 400],
    3: [25, 70, 250],
    4: [20, 55, 190],
    A: [11, 30, 120],
    K: [10, 25, 90],
    Q: [6, 20, 55],
    J: [5, 15, 45],
  },
  freeSpins: [7, 12, 18],
  freeSpinMultiplier: 4,
};
