import type { SlotMaths } from "../slot-maths.ts";

export const jadeLotus: SlotMaths = {
  mechanic: "lines",
  reels: [
    "314JSQA23KAJASK2AQKJK1QJ3Q42KQJ4",
    "K34WK1QS12J4Q3W23KAJQJ4JAQAKJKA2QJ",
    "1323QJW4A2K4J2Q3AJKQKJWQJ4JS1AQKWA",
    "KQ1W4A2WQKJQ4QSQ43JKJK142JAKJA323AJ",
    "3W23J4QAK42KAQA4K2KQ34WQJQJWS1J1JA",
  ],
  lineCount: 20,
  pays: {
    1: [55, 200, 1050],
    2: [35, 120, 450],
    3: [30, 90, 300],
    4: [20, 60, 200],
    A: [15, 40, 130],
    K: [12, 30, 100],
    Q: [8, 20, 80],
    J: [6, 15, 55],
  },
  freeSpins: [8, 10, 15],
  freeSpinMultiplier: 2,
};
