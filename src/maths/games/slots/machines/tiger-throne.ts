import type { SlotMaths } from "../slot-maths.ts";

export const tigerThrone: SlotMaths = {
  mechanic: "lines",
  reels: [
    "Q4KQJ2JK1AS34AJSJQKAK3J13Q2424QAK",
    "A3QAK42QWJKQK143JSQ34A2JWQ1K2AJ4JK",
    "AJQ34JQK21AJ3JAKQKWJ21KAW4SQ4QJ23",
    "41J32KQ43JAWAJAJWQKJK24Q412WQSKQAJK3",
    "WJSK4WASJK23J2AK4WA4K23JAQ3JQJQ1Q1Q",
  ],
  lineCount: 20,
  pays: {
    1: [50, 190, 900],
    2: [30, 100, 400],
    3: [25, 70, 250],
    4: [20, 60, 200],
    A: [10, 30, 130],
    K: [10, 25, 100],
    Q: [7, 15, 60],
    J: [5, 12, 50],
  },
  freeSpins: [6, 10, 15],
  freeSpinMultiplier: 5,
};
