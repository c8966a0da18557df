import type { StepKind } from "../step.ts";
import * as contracts from "./contracts.ts";
import * as corrections from "./corrections.ts";
import * as crash from "./crash.ts";
import * as deposits from "./deposits.ts";
import * as houseGames from "./house-games.ts";
import * as lottery from "./lottery.ts";
import * as offers from "./offers.ts";
import * as poker from "./poker.ts";
import * as protection from "./protection.ts";
import * as retries from "./retries.ts";
import * as settings from "./settings.ts";
import * as sports from "./sports.ts";
import * as tables from "./tables.ts";
import * as teams from "./teams.ts";
import * as time from "./time.ts";
import * as tongits from "./tongits.ts";
import * as vendor from "./vendor.ts";
import * as voids from "./voids.ts";
import * as wayOut from "./way-out.ts";
import * as withdrawals from "./withdrawals.ts";

const everyKind = {
  ...deposits,
  ...withdrawals,
  ...wayOut,
  ...houseGames,
  ...tables,
  ...crash,
  ...lottery,
  ...sports,
  ...poker,
  ...tongits,
  ...vendor,
  ...offers,
  ...protection,
  ...corrections,
  ...voids,
  ...teams,
  ...contracts,
  ...settings,
  ...time,
  ...retries,
};

/** Whatever these files export is a kind of step. They are sorted, since bundlers' orders differ. */
export const KINDS: Record<string, StepKind> = Object.fromEntries(
  Object.entries(everyKind).sort(([first], [second]) => (first < second ? -1 : 1)),
);

/** Each world begins so, to give the other kinds something to work on. */
export const OPENING_KINDS: (keyof typeof everyKind)[] = [
  "publishOffer",
  "publishOffer",
  "publishOffer",
  "publishOffer",
  "joinOffer",
  "joinOffer",
  "setRates",
  "setRates",
  "offerContract",
  "answerContract",
  "offerContract",
  "answerContract",
  "listMatch",
  "deposit",
  "deposit",
  "deposit",
  "deposit",
];
