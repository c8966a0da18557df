import type { SlotMaths } from "../slot-maths.ts";

export const thunderHelm: SlotMaths = {
  mechanic: "lines",
  reels: [
    "KJ2Q4QK3Q4AJA43J3S4KJQJA21J21KAQ",
    "KJK4SJQK4AQ213W3J2QWAQAK23J1AJ4Q",
    "4QK23QAQKQSJ3QKA1KAJ3JKWJ1J4WA242",
    "JK31A423SWJQWQ2JAKWA1A4J3QKQJ42KQK",
    "AQK1JK3WJQ4S4A4KQ31AKJ24WJ2Q2JWA3Q",
  ],
  lineCount: 10,
  pays: {
    1: [60, 200, 1050],
    2: [35, 100, 400],
    3: [30, 90, 300],
    4: [20, 60, 200],
    A: [15, 35, 130],
    K: [11, 30, 110],
    Q: [7, 20, 70],
    J: [6, 15, 55],
  },
  freeSpins: [8, 12, 16],
  freeSpinMultiplier: 4,
};
