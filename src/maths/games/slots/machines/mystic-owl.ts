import type { SlotMaths } from "../slot-maths.ts";

export const mysticOwl: SlotMaths = {
  mechanic: "ways",
  reels: [
    "K1AA3K33QQS21Q22QQ42Q44KA3JJ3QJKKJ2JJAAKK11AJ4A4",
    "S3AA24QKJKK2KKAJ3JA22KWQQ4QJJ34AA1JJA44211331QQ",
    "AA211QQAAQKKQ1J3JJQ4S31K22KK33AJ4KJJ3JWK4A244QQ",
    "233QQKK3JJQA4244K4WK11A1SJ22KK3KAAJJQJAAQQ431JQ2A",
    "SQQAKA33JJ3J23QQKK2KK1J422QKQ114AA4QKAA3244JJ1",
  ],
  rows: 4,
  creditsPerStake: 50,
  freeSpins: [7, 11, 16],
  freeSpinMultiplier: 3,
  pays: {
    "1": [35, 110, 350],
    "2": [20, 60, 180],
    "3": [18, 45, 120],
    "4": [13, 30, 90],
    A: [7, 18, 55],
    K: [6, 14, 45],
    Q: [4, 11, 30],
    J: [4, 9, 20],
  },
};
