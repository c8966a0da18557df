import type { SlotMaths } from "../slot-maths.ts";

export const vikingFjord: SlotMaths = {
  mechanic: "ways",
  reels: [
    "JJQJS11Q3K34Q4QQ22QQAAKK121AJAAK4244AKK3323KJJA",
    "1QQ44K4WJJAJA4AAKKQ3J334313JJ22KSQKKAAQ2K11QQ2JA",
    "JJQQKK4QJQW31K234AAKKJJ311K1A2J224AA33AQQA44QS",
    "WA1Q44A22QQ4J3QJJ42AAJ11KK2K3K42AA3KJKKQS33AQQJJ1",
    "A2Q22AKK334JJKKJKSKQQJQJ3Q31144121A324AAKJJAA4QQ",
  ],
  rows: 4,
  creditsPerStake: 50,
  freeSpins: [5, 9, 15],
  freeSpinMultiplier: 5,
  pays: {
    "1": [35, 100, 350],
    "2": [20, 60, 170],
    "3": [17, 40, 120],
    "4": [13, 30, 90],
    A: [7, 17, 50],
    K: [6, 13, 40],
    Q: [4, 10, 30],
    J: [3, 8, 20],
  },
};
