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

/** One crossing of the sea. It is scenery only, and has no bearing on what a shot pays. */
export interface Course {
  species: Species;
  /** 1 swims to the right, -1 to the left. */
  heading: number;
  /** The depth that it weaves about, from 0 to 1. */
  lane: number;
  pace: number;
  phase: number;
  startX: number;
}

/** A fish at one moment of its course. */
export interface Fish extends Point {
  species: Species;
  heading: number;
  tilt: number;
}

export function speciesOf(maths: FishingMaths): Species[] {
  const kinds = Object.entries(maths.fish) as [FishKind, number][];
  return RANKS.flatMap((look, rank) => {
    const [kind, multiplier = 0] = kinds[rank] ?? [];
    return kind ? [{ ...look, kind, rank, multiplier }] : [];
  });
}

/** The largest come first, so that they are drawn behind the rest. */
export function firstCourses(allSpecies: Species[], height: number): Course[] {
  const countOf = ({ count }: Species): number =>
    Math.max(Math.round(count * Math.min(height / 500, 1)), 1);
  return allSpecies
    .flatMap((species) => Array.from({ length: countOf(species) }, () => species))
    .map((species, index) => nextCourse({ species, lane: index * LANE_STEP }, true))
    .reverse();
}

/** It starts beyond an edge, or already in view. */
export function nextCourse(
  { species, lane }: Pick<Course, "species" | "lane">,
  isInView: boolean,
): Course {
  const heading = Math.random() < 0.5 ? 1 : -1;
  const fromCentre = isInView
    ? (Math.random() - 0.5) * (SEA_WIDTH - species.length)
    : (SEA_WIDTH + species.length) / 2;
  return {
    species,
    heading,
    lane: (lane + LANE_STEP) % 1,
    pace: 0.8 + Math.random() * 0.4,
    phase: Math.random() * 100,
    startX: SEA_WIDTH / 2 - heading * fromCentre,
  };
}

/** Until the fish is wholly past the far edge. */
export function secondsOf({ species, heading, pace, startX }: Course): number {
  const distance = (SEA_WIDTH + species.length) / 2 - (startX - SEA_WIDTH / 2) * heading;
  return distance / (species.speed * pace);
}

export function fishAt(course: Course, seconds: number, height: number): Fish {
  const { species, heading, lane, pace } = course;
  const weave = Math.min(height / 18, 26);
  const wave = (course.phase + seconds * pace) * 0.6;
  const depth = MARGINS.top + lane * Math.max(height - MARGINS.top - MARGINS.bottom, 0);
  return {
    species,
    heading,
    x: course.startX + heading * species.speed * pace * seconds,
    y: depth + Math.sin(wave) * weave,
    tilt: Math.atan2(Math.cos(wave) * 0.6 * weave, species.speed) * 0.7,
  };
}

export function isInView({ x }: Point): boolean {
  return x > 0 && x < SEA_WIDTH;
}
