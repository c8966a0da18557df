import type { SlotMaths } from "../slot-maths.ts";

export const masskaraParade: SlotMaths = {
  mechanic: "lines",
  reels: [
    "1J1QAQJ2JQ3424K3A2AK4SK3JKAJQKQJ",
    "4JAK21JQJ1JWJSA3KQ343WAK4KWQ2Q4Q2A",
    "JKA4KJ12AQKQAJ342A3QSKW3K412WJSJQJQW",
    "4AJ1JQ2W43QJ4KAK3KQ23AJQSK12WQJA",
    "QSKJ2QJ2W3Q2WQKQ3KA4JA1KW3KJAJ41AJ4",
  ],
  lineCount: 20,
  freeSpins: [9, 14, 20],
  freeSpinMultiplier: 2,
  pays: {
    "1": [50, 200, 950],
    "2": [30, 100, 400],
    "3": [25, 65, 260],
    "4": [20, 55, 190],
    A: [11, 35, 120],
    K: [9, 25, 100],
    Q: [7, 19, 60],
    J: [5, 12, 45],
  },
};
