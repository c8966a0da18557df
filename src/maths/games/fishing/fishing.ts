import type { Floats } from "../../fairness.ts";
import { type Money, scale, ZERO } from "../../money.ts";

/** 1,200 × 100, so that any multiplier which divides 1,200 is caught by a whole number of rolls. */
export const SHOT_ROLLS = 120_000;
export const SHOTS_A_SECOND = 4;
/** How many shots may await their answer, and so arrive together after a stall. */
export const MOST_SHOTS_IN_FLIGHT = 8;

/** One released version of a fishing game. */
export interface FishingMaths {
  returnPercent: number;
  /** What each kind of fish pays, in stakes, from the smallest up. Each divides 1,200. */
  fish: Readonly<Record<string, number>>;
}

export interface ShotOutcome {
  roll: number;
  /** The highest multiplier that this roll catches, or 0. */
  catchesUpTo: number;
}

/** Each game's maths, from version 1 on. To change a game, append a version; never edit one. */
export const fishingVersions = {
  "coral-cannon": [
    {
      returnPercent: 97,
      fish: { sardine: 2, clownfish: 3, tang: 5, angelfish: 10, turtle: 20, manta: 40, shark: 100 },
    },
  ],
  "abyss-hunter": [
    {
      returnPercent: 96,
      fish: {
        lanternfish: 2,
        hatchetfish: 4,
        jellyfish: 8,
        viperfish: 15,
        anglerfish: 30,
        ghostRay: 75,
        megalodon: 300,
      },
    },
  ],
  "golden-koi": [
    {
      returnPercent: 98,
      fish: {
        minnow: 2,
        goldfish: 3,
        betta: 6,
        koi: 12,
        terrapin: 25,
        arowana: 50,
        goldenKoi: 150,
      },
    },
  ],
} satisfies Record<string, FishingMaths[]>;

export type FishingId = keyof typeof fishingVersions;

export type FishKind = {
  [Id in FishingId]: keyof (typeof fishingVersions)[Id][number]["fish"];
}[FishingId];

export function isFishingId(gameId: string): gameId is FishingId {
  return Object.keys(fishingVersions).includes(gameId);
}

export function currentFishing(gameId: FishingId): { version: number; maths: FishingMaths } {
  const versions = fishingVersions[gameId];
  return { version: versions.length, maths: versions[versions.length - 1] as FishingMaths };
}

/** The chance falls as the prize rises, so every fish has the same return. */
export function catchingRolls(maths: FishingMaths, multiplier: number): number {
  return (SHOT_ROLLS * maths.returnPercent) / 100 / multiplier;
}

export function drawShot(maths: FishingMaths, floats: Floats): ShotOutcome {
  const roll = Math.floor(floats() * SHOT_ROLLS);
  const caught = Object.values(maths.fish).filter((pays) => roll < catchingRolls(maths, pays));
  return { roll, catchesUpTo: Math.max(0, ...caught) };
}

export function shotPayout(stake: Money, multiplier: number, { catchesUpTo }: ShotOutcome): Money {
  return multiplier <= catchesUpTo ? scale(stake, BigInt(multiplier), 1n) : ZERO;
}
