import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import { i18n } from "./i18n.ts";

const anyOrder = msg`Your digits match in any order. Picks with a repeated digit pay more.`;
const exact = msg`Your digits match the end of the number, in order.`;
const position = msg`Your digit is in this place of the number, counted from the left.`;
const together = msg`Every one of your pairs ends one of the 27 numbers.`;

const plays: Record<string, [name: MessageDescriptor, rule: MessageDescriptor]> = {
  last2: [msg`Last 2`, exact],
  any2: [msg`Last 2, any order`, anyOrder],
  last3: [msg`Last 3`, exact],
  any3: [msg`Last 3, any order`, anyOrder],
  last5: [msg`All 5`, exact],
  any5: [msg`All 5, any order`, anyOrder],
  position1: [msg`1st digit`, position],
  position2: [msg`2nd digit`, position],
  position3: [msg`3rd digit`, position],
  position4: [msg`4th digit`, position],
  position5: [msg`5th digit`, position],
  size: [msg`Big or small`, msg`The last digit is big from 5 to 9, and small from 0 to 4.`],
  parity: [msg`Odd or even`, msg`The last digit decides. Zero is even.`],
  de: [msg`De`, msg`Your two digits end the special number.`],
  lo: [msg`Lo`, msg`Your two digits end any of the 27 numbers. Each match is paid.`],
  cang3: [msg`3 Cang`, msg`Your three digits end the special number.`],
  xien2: [msg`Xien 2`, together],
  xien3: [msg`Xien 3`, together],
  xien4: [msg`Xien 4`, together],
  top3: [msg`Top 3`, msg`Your three digits end the first prize, in order.`],
  top3any: [msg`Top 3, any order`, anyOrder],
  top2: [msg`Top 2`, msg`Your two digits end the first prize, in order.`],
  bottom2: [msg`Bottom 2`, msg`Your two digits are the bottom number.`],
  runTop: [msg`Running top`, msg`Your digit is among the first prize's last three. It pays once.`],
  runBottom: [msg`Running bottom`, msg`Your digit is in the bottom number. It pays once.`],
};

const words: Record<string, MessageDescriptor> = {
  big: msg`Big`,
  small: msg`Small`,
  odd: msg`Odd`,
  even: msg`Even`,
};

const translated = (message: MessageDescriptor | undefined, otherwise: string): string =>
  message ? i18n._(message) : otherwise;

export const playName = (code: string): string => translated(plays[code]?.[0], code);
export const playRule = (code: string): string => translated(plays[code]?.[1], "");
export const showPick = (pick: string): string => translated(words[pick], pick);

/** "92.00" as "×92". */
export function showOdds(odds: string): string {
  return `×${Number(odds).toLocaleString("en", { maximumFractionDigits: 2 })}`;
}
