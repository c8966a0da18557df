import { expect, test } from "vitest";
import { compareNames } from "./names.ts";

const NAME = "Ma. Niña dela Cruz-O’Brien Jr.";

test.each([
  [NAME, "MA NINA DELA CRUZ O'BRIEN JR", "same"],
  [NAME, " ma.niña  de la cruz-o´brien, jr. ", "same"],
  ["Dela Cruz, Juan", "Juan dela Cruz", "same"],
  [NAME, "Maria Nina Delacruz OBrien", "doubtful"],
  ["Juan Santos dela Cruz", "Juan de la Cruz", "doubtful"],
  ["Juan S. dela Cruz", "Juan Santos dela Cruz", "doubtful"],
  ["Juan Cruz Santos", "Juan Santos Cruz", "doubtful"],
  ["Jaun dela Cruz", "Juan dela Cruz", "doubtful"],
  ["Juan Cruz Jr.", "Juan Cruz Sr.", "doubtful"],
  ["Pedro dela Cruz", "Juan dela Cruz", "different"],
  ["dela Cruz", "Juan dela Cruz", "different"],
  ["J. C.", "Juan Cruz", "different"],
  ["...", "", "different"],
])("%s and %s are %s, whichever comes first", (first, second, match) => {
  expect([compareNames(first, second), compareNames(second, first)]).toEqual([match, match]);
});
