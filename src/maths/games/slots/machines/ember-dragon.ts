import type { SlotMaths } from "../slot-maths.ts";

export const emberDragon: SlotMaths = {
  mechanic: "lines",
  reels: [
    "JA2QK4KJ4Q4JKQJSK3JQA13AQ3S12J2KA",
    "AJ4KJ1J4Q3J4A2J1JA2SKQAW2Q3QKWQ34K",
    "QAJ13S2KJK34JQ24WJAQ3K21SAKWAQKQJ4J",
    "34K1AQ2JKQKWKWKA24J4QJA3JAQJ3SQ21",
    "QW3K24ASKJ2JAK2Q4W4JQW3AQ1KAQ3KJ1SJ",
  ],
  lineCount: 20,
  pays: {
    1: [50, 180, 900],
    2: [30, 110, 400],
    3: [25, 80, 250],
    4: [20, 55, 190],
    A: [15, 35, 140],
    K: [11, 30, 100],
    Q: [7, 20, 70],
    J: [5, 10, 50],
  },
  freeSpins: [8, 12, 20],
  freeSpinMultiplier: 3,
};
