import { corsairGold } from "./machines/corsair-gold.ts";
import { emberDragon } from "./machines/ember-dragon.ts";
import { jadeLotus } from "./machines/jade-lotus.ts";
import { mangoFiesta } from "./machines/mango-fiesta.ts";
import { moonWolf } from "./machines/moon-wolf.ts";
import { neonSevens } from "./machines/neon-sevens.ts";
import { nileQueen } from "./machines/nile-queen.ts";
import { reefRiches } from "./machines/reef-riches.ts";
import { starVoyage } from "./machines/star-voyage.ts";
import { thunderHelm } from "./machines/thunder-helm.ts";
import { tigerThrone } from "./machines/tiger-throne.ts";
import type { SlotMaths } from "./slot-maths.ts";

/** Each slot's maths, from version 1 on. To change a slot, append a version; never edit one. */
export const slotVersions = {
  "ember-dragon": [emberDragon],
  "reef-riches": [reefRiches],
  "nile-queen": [nileQueen],
  "neon-sevens": [neonSevens],
  "jade-lotus": [jadeLotus],
  "tiger-throne": [tigerThrone],
  "moon-wolf": [moonWolf],
  "mango-fiesta": [mangoFiesta],
  "corsair-gold": [corsairGold],
  "star-voyage": [starVoyage],
  "thunder-helm": [thunderHelm],
} satisfies Record<string, SlotMaths[]>;

export type SlotId = keyof typeof slotVersions;

export function isSlotId(gameId: string): gameId is SlotId {
  return Object.keys(slotVersions).includes(gameId);
}

export function currentMaths(gameId: SlotId): { version: number; maths: SlotMaths } {
  const versions = slotVersions[gameId];
  return { version: versions.length, maths: versions[versions.length - 1] as SlotMaths };
}
