import { expect, test } from "vitest";
import { mayBeOnePerson, namePairs } from "./listed-names.ts";

const judge = (first, second, hasSameBirthday) => [
  mayBeOnePerson(first, second, { hasSameBirthday }),
  mayBeOnePerson(second, first, { hasSameBirthday }),
];

test.each([
  ["Bagumbayan, Efren L.", "Efren Bagumbayan Jr."],
  ["Bagumbayan, Efren Jr. L.", "Efren Lopez Bagumbayan III"],
  ["Kalaw, Nenita D.", "Nenita Kalaw-Ilustre"],
  ["Nenita Kalaw Vda. de Ilustre", "Nenita Ilustre"],
  ["Magbanua, Jose C.", "Jose Mari Magbanua"],
  ["Sta. Ana, Ma. Teresa", "Maria Teresa Santa Ana"],
  ["Sta. Ana, Ma. Teresa", "Teresa Santaana"],
  ["DE LOS REYES, Danilo", "Danilo P. Delosreyes"],
  ['Hon. Wilfredo "Willy" T. Abad, M.D.', "Willy Abad"],
  ["Atty. Wilfredo Abad, CPA", "Abad Wilfredo"],
  ["Gonzalez, Mary Cristina", "Marykristina Gonzales"],
  ["Uy, Jhon", "John Tan Uy"],
])("%s and %s go to review, even with no birthday to compare", (listed, player) => {
  expect(judge(listed, player, false)).toEqual([true, true]);
  expect(namePairs(listed).some((pair) => namePairs(player).includes(pair))).toBe(true);
});

test.each([
  ["Kalaw, Nenita D.", "Nenita K. Ilustre"],
  ["Kalaw, Ma. Nenita", "Maria Nenita Ilustre"],
  ["Bagumbayan, Efren L.", "Efran Bagumbayan Jr."],
  ["Bagumbayan, E.", "Efren Bagumbayan"],
])("%s and %s go to review only if they share a birthday", (listed, player) => {
  expect(judge(listed, player, true)).toEqual([true, true]);
  expect(judge(listed, player, false)).toEqual([false, false]);
});

test.each([
  ["Bagumbayan, Efren L.", "Rosario L. Bagumbayan"],
  ["Pedro Santos dela Cruz Jr.", "Juan Santos dela Cruz Jr."],
  ["Abad, Ma. Teresa", "Maria Consuelo Abad"],
  ["Kalaw, Nenita", "Nenita Ilustre"],
])("%s and %s are two people, even with one birthday", (listed, player) => {
  expect(judge(listed, player, true)).toEqual([false, false]);
});
