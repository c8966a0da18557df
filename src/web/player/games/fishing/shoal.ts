import type { FishingMaths, FishKind } from "#maths/games/fishing/fishing";

/** The sea is this many units wide on every screen, and as tall as there is room for. */
export const SEA_WIDTH = 390;
/** Fish keep above the cannon and below the notice. */
const MARGINS = { top: 56, bottom: 104 };
/** Steps of the golden ratio spread the fish evenly over the depths. */
const LANE_STEP = 0.618;

/** By rank, from the smallest fish up. `count` is how many swim at once in a sea 500 units tall. */
const RANKS = [
  { length: 54, speed: 50, count: 6 },
  { length: 62, speed: 42, count: 4 },
  { length: 74, speed: 38, count: 3 },
  { length: 90, speed: 32, count: 2 },
  { length: 108, speed: 24, count: 1 },
  { length: 134, speed: 27, count: 1 },
  { length: 190, speed: 22, count: 1 },
];

export interface Point {
  x: number;
  y: number;
}

export interface Species {
  kind: FishKind;
  rank: number;
  multiplier: number;
  length: number;
  speed: number;
  count: number;
}

export interface Fish extends Point {
  species: Species;
  /** 1 swims to the right, -1 to the left. */
  heading: number;
  /** The depth that it weaves about, from 0 to 1. */
  lane: number;
  pace: number;
  phase: number;
  tilt: number;
  /** Rises when it is caught or leaves, because the same object then returns as a new fish. */
  life: number;
}

export function speciesOf(maths: FishingMaths): Species[] {
  const kinds = Object.entries(maths.fish) as [FishKind, number][];
  return RANKS.flatMap((look, rank) => {
    const [kind, multiplier = 0] = kinds[rank] ?? [];
    return kind ? [{ ...look, kind, rank, multiplier }] : [];
  });
}

/** Scenery only: where fish swim has no bearing on what a shot pays. The largest are drawn first. */
export function newShoal(allSpecies: Species[], height: number): Fish[] {
  const shoal = allSpecies.flatMap((species) =>
    Array.from(
      { length: Math.max(Math.round(species.count * Math.min(height / 500, 1)), 1) },
      () => {
        const fish = {
          species,
          x: 0,
          y: 0,
          heading: 1,
          lane: 0,
          pace: 1,
          phase: 0,
          tilt: 0,
          life: 0,
        };
        renew(fish, true);
        return fish;
      },
    ),
  );
  for (const [index, fish] of shoal.entries()) fish.lane = (index * LANE_STEP) % 1;
  return shoal.reverse();
}

/** Starts a new life, from beyond an edge or already in view. */
export function renew(fish: Fish, isInView: boolean): void {
  const { length } = fish.species;
  fish.life += 1;
  fish.heading = Math.random() < 0.5 ? 1 : -1;
  fish.lane = (fish.lane + LANE_STEP) % 1;
  fish.pace = 0.8 + Math.random() * 0.4;
  fish.phase = Math.random() * 100;
  const fromCentre = isInView
    ? (Math.random() - 0.5) * (SEA_WIDTH - length)
    : (SEA_WIDTH + length) / 2;
  fish.x = SEA_WIDTH / 2 - fish.heading * fromCentre;
}

export function swim(fish: Fish, seconds: number, height: number): void {
  const { speed, length } = fish.species;
  const weave = Math.min(height / 18, 26);
  fish.phase += seconds * fish.pace;
  fish.x += fish.heading * speed * fish.pace * seconds;
  fish.y = MARGINS.top + fish.lane * Math.max(height - MARGINS.top - MARGINS.bottom, 0);
  fish.y += Math.sin(fish.phase * 0.6) * weave;
  fish.tilt = Math.atan2(Math.cos(fish.phase * 0.6) * 0.6 * weave, speed) * 0.7;
  if ((fish.x - SEA_WIDTH / 2) * fish.heading > (SEA_WIDTH + length) / 2) renew(fish, false);
}

export function isInView({ x }: Fish): boolean {
  return x > 0 && x < SEA_WIDTH;
}

/** The fish closest to a point, so that no shot is wasted on empty water. */
export function nearestFish(shoal: Fish[], { x, y }: Point): Fish | undefined {
  const gap = (fish: Fish): number => Math.hypot(fish.x - x, fish.y - y) - fish.species.length / 5;
  const inView = shoal.filter(isInView);
  return [...(inView.length > 0 ? inView : shoal)].sort((one, other) => gap(one) - gap(other))[0];
}
