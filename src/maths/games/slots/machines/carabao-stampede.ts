import type { SlotMaths } from "../slot-maths.ts";

export const carabaoStampede: SlotMaths = {
  mechanic: "ways",
  reels: [
    "2KK3A114334422JJ2KJJK1Q1Q3QQSKKJ3QAAQQJA4AA4J",
    "K33QSJKJJ4J4QQ44AQQJJKK31211JQK12KK234AA22AW3AA",
    "44A4J1WAAQQAJ33S3QJJ24JAA2KQQ3422JJKK311A21KQKKQ",
    "JJ4KKQSKK243A112QQKQQ331AJ224K23QAAW441JQAA3JJAK",
    "JJKK3344A22KKQ34AQAA143JAAQQSQQ4J1J3JJK2A2K11Q",
  ],
  rows: 4,
  creditsPerStake: 50,
  freeSpins: [8, 12, 20],
  freeSpinMultiplier: 2,
  pays: {
    "1": [35, 110, 360],
    "2": [25, 65, 180],
    "3": [18, 45, 130],
    "4": [14, 30, 85],
    A: [7, 18, 55],
    K: [7, 15, 45],
    Q: [5, 11, 30],
    J: [4, 9, 25],
  },
};
