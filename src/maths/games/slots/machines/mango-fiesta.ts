import type { SlotMaths } from "../slot-maths.ts";

export const mangoFiesta: SlotMaths = {
  mechanic: "lines",
  reels: [
    "J4JAQ2AQKJKJ23J23KQSKAK4QA131S4Q",
    "2Q2QJ4AJK4J1J3AQ23WKQJS3QAWKA14KJ4K",
    "WQJ413K14SJ4WAJQAS3KWKAJ2QJ2A3QKQK2",
    "KQ3J24WJA3Q4KJ4JKQA3SJQA12WKQ12A",
    "QJS2QJKJ24J42KWAQA3JQWAK41W31JKQ4SA3",
  ],
  lineCount: 10,
  pays: {
    1: [50, 180, 1000],
    2: [30, 100, 350],
    3: [25, 80, 250],
    4: [20, 55, 200],
    A: [12, 30, 120],
    K: [10, 25, 100],
    Q: [6, 20, 60],
    J: [5, 10, 50],
  },
  freeSpins: [6, 9, 12],
  freeSpinMultiplier: 3,
};
