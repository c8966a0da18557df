import type { SlotMaths } from "../slot-maths.ts";

export const safariKing: SlotMaths = {
  mechanic: "ways",
  reels: [
    "QQ42KK33J3JJA3AJJQAASAA2KJ12243Q11KQ12KJ44KKQQ4",
    "33A3JJ2413AA11AK4KKJ22JWKKAAJJ2KQQ344QQS1Q42Q",
    "KAAQAQQ1J4W44Q4AA1AKK11KK3K24J33SQQ3J22AJJ3JJQ2",
    "KK22W43QQJKKQ33QQJ23JJ14AAJJA11QKASK2AA44A413Q",
    "1J11KKQ22QQKK3QQ12S3K4JJAA33J44AQAAJ4QA3K4JJ2",
  ],
  rows: 4,
  creditsPerStake: 50,
  freeSpins: [6, 10, 15],
  freeSpinMultiplier: 3,
  pays: {
    "1": [35, 100, 340],
    "2": [20, 60, 170],
    "3": [17, 45, 120],
    "4": [13, 30, 85],
    A: [7, 17, 50],
    K: [6, 14, 45],
    Q: [4, 10, 30],
    J: [3, 9, 20],
  },
  jackpot: true,
};
