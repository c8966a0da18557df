import type { SlotMaths } from "../slot-maths.ts";

export const starVoyage: SlotMaths = {
  mechanic: "lines",
  reels: [
    "KS4A32JKQKJQ3AJ3J2J4SAK4AQKQ412Q1",
    "A234JKQA34JKQJ2SQ41QWAKAJ2WQ31JK",
    "AJWJ23QK1KJS3AJ4JQ4WQ2A23Q4KAK1Q",
    "JQJ4K13J32JK3KQ2WAWKQAJ4Q1SQA24WA4",
    "Q1SQ1AJKAWQS4WJWJ4A2KJ3QK3J42AQK2J3",
  ],
  lineCount: 10,
  pays: {
    1: [55, 200, 950],
    2: [30, 100, 400],
    3: [25, 70, 250],
    4: [15, 55, 180],
    A: [10, 30, 130],
    K: [10, 25, 100],
    Q: [6, 20, 60],
    J: [5, 12, 45],
  },
  freeSpins: [5, 10, 15],
  freeSpinMultiplier: 5,
};
