import type { SlotMaths } from "../slot-maths.ts";

export const desertOutlaw: SlotMaths = {
  mechanic: "ways",
  reels: [
    "K1KJ2S4KK144J2JJAQAQQ3QA423QAA34J",
    "KK31JJ14KQ44QJQQ3QAW4JA2JAA4K32S2",
    "JQWQQJAAJ43KJJKA4KKSA1A2Q44Q241323",
    "13JQKQK3KAQQJJ44JAA4A24241SW3KK",
    "34A244AAJ2KKQ4QJ3A1K3K1SQQAQJJ2K4",
  ],
  rows: 3,
  creditsPerStake: 25,
  freeSpins: [8, 11, 15],
  freeSpinMultiplier: 3,
  pays: {
    "1": [45, 140, 470],
    "2": [30, 80, 230],
    "3": [25, 60, 160],
    "4": [17, 40, 110],
    A: [9, 25, 70],
    K: [9, 19, 60],
    Q: [6, 14, 40],
    J: [5, 12, 30],
  },
};
