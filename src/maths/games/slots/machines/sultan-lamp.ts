import type { SlotMaths } from "../slot-maths.ts";

export const sultanLamp: SlotMaths = {
  mechanic: "lines",
  reels: [
    "2K42J4JQKQ4AS3K3QKAQ3JQJAKA2141J",
    "Q1QJWQAKAJWK4341KQS2KAJ4JQ23JAJ32W",
    "Q4SAJK4KQKJS323WJ24321KA4WQAQAQJ1JK",
    "QA3JK1KJKJ1JA2WQ4Q3Q3424S4KWQ2JAKA",
    "J32KJ1AKSJQKWJ41AQA3Q4QKW4A232JWQJK",
  ],
  lineCount: 20,
  freeSpins: [8, 12, 16],
  freeSpinMultiplier: 3,
  pays: {
    "1": [50, 210, 950],
    "2": [30, 110, 430],
    "3": [30, 80, 280],
    "4": [20, 60, 200],
    A: [12, 30, 130],
    K: [10, 25, 95],
    Q: [6, 19, 70],
    J: [5, 13, 50],
  },
  jackpot: true,
};
