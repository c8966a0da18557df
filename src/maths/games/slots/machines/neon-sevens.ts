import type { SlotMaths } from "../slot-maths.ts";

export const neonSevens: SlotMaths = {
  mechanic: "lines",
  reels: [
    "SK4JQKQA3Q2JS24A41K2JA1AQ4J3JQK3J",
    "QJK42J1Q32J12AQK3W4KA4AJQJQ3KWASW",
    "2QWQ4J3AK2KAJA423JKWQS1K4QAJKSJQ1W3",
    "AJ32QJ32JA1SJKQKAJ14Q2WKAJWK4Q4Q3",
    "J3QAKQW42J3JQ142KWAJSJ341ASKQ4AJ2KQ",
  ],
  lineCount: 10,
  pays: {
    1: [45, 200, 850],
    2: [30, 100, 400],
    3: [25, 70, 250],
    4: [20, 60, 190],
    A: [11, 30, 130],
    K: [10, 25, 90],
    Q: [6, 20, 60],
    J: [5, 10, 50],
  },
  freeSpins: [5, 8, 12],
  freeSpinMultiplier: 2,
};
