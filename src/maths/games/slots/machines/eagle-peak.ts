import type { SlotMaths } from "../slot-maths.ts";

export const eaglePeak: SlotMaths = {
  mechanic: "lines",
  reels: [
    "KQJAJ4QJK4JQKQJ2A3A3KSA1Q324K421J",
    "3243SAKW3QKJ2QJQJ4A4K1KWJQJ1WA2AQ",
    "343QAQ2AKWKJ1KQSJ32Q1KJA4AW2JQSW4J4",
    "SKQKWJ41A34K3Q2QJ23AJWQJAWQ421AK4KJ",
    "KJQ1Q4KAK4AJ3JKJQJ42WA41QA3WQ2S2J3",
  ],
  lineCount: 10,
  freeSpins: [7, 10, 15],
  freeSpinMultiplier: 4,
  pays: {
    "1": [40, 170, 800],
    "2": [25, 80, 350],
    "3": [20, 65, 230],
    "4": [17, 50, 160],
    A: [10, 25, 100],
    K: [8, 20, 80],
    Q: [6, 16, 50],
    J: [4, 10, 40],
  },
  jackpot: true,
};
