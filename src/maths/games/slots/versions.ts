import { adarnaGold } from "./machines/adarna-gold.ts";
import { brassBells } from "./machines/brass-bells.ts";
import { carabaoStampede } from "./machines/carabao-stampede.ts";
import { chiliBlaze } from "./machines/chili-blaze.ts";
import { clockworkCity } from "./machines/clockwork-city.ts";
import { cloverCharm } from "./machines/clover-charm.ts";
import { corsairGold } from "./machines/corsair-gold.ts";
import { crystalMine } from "./machines/crystal-mine.ts";
import { desertOutlaw } from "./machines/desert-outlaw.ts";
import { diamondRow } from "./machines/diamond-row.ts";
import { eaglePeak } from "./machines/eagle-peak.ts";
import { emberDragon } from "./machines/ember-dragon.ts";
import { frostCrown } from "./machines/frost-crown.ts";
import { jadeLotus } from "./machines/jade-lotus.ts";
import { jeepneyNights } from "./machines/jeepney-nights.ts";
import { mangoFiesta } from "./machines/mango-fiesta.ts";
import { masskaraParade } from "./machines/masskara-parade.ts";
import { mayonFire } from "./machines/mayon-fire.ts";
import { midnightJazz } from "./machines/midnight-jazz.ts";
import { moonWolf } from "./machines/moon-wolf.ts";
import { mysticOwl } from "./machines/mystic-owl.ts";
import { neonSevens } from "./machines/neon-sevens.ts";
import { nileQueen } from "./machines/nile-queen.ts";
import { pearlLagoon } from "./machines/pearl-lagoon.ts";
import { reefRiches } from "./machines/reef-riches.ts";
import { safariKing } from "./machines/safari-king.ts";
import { samuraiBlade } from "./machines/samurai-blade.ts";
import { starVoyage } from "./machines/star-voyage.ts";
import { sultanLamp } from "./machines/sultan-lamp.ts";
import { templeFalls } from "./machines/temple-falls.ts";
import { thunderHelm } from "./machines/thunder-helm.ts";
import { tigerThrone } from "./machines/tiger-throne.ts";
import { vikingFjord } from "./machines/viking-fjord.ts";
import type { SlotMaths } from "./slot-maths.ts";

/** Each slot's maths, from version 1 on. To change a slot, append a version; never edit one. */
export const slotVersions = {
  "adarna-gold": [adarnaGold],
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
  "brass-bells": [brassBells],
  "sultan-lamp": [sultanLamp],
  "carabao-stampede": [carabaoStampede],
  "mayon-fire": [mayonFire],
  "diamond-row": [diamondRow],
  "samurai-blade": [samuraiBlade],
  "crystal-mine": [crystalMine],
  "jeepney-nights": [jeepneyNights],
  "safari-king": [safariKing],
  "masskara-parade": [masskaraParade],
  "temple-falls": [templeFalls],
  "clover-charm": [cloverCharm],
  "pearl-lagoon": [pearlLagoon],
  "eagle-peak": [eaglePeak],
  "frost-crown": [frostCrown],
  "chili-blaze": [chiliBlaze],
  "viking-fjord": [vikingFjord],
  "desert-outlaw": [desertOutlaw],
  "clockwork-city": [clockworkCity],
  "midnight-jazz": [midnightJazz],
  "mystic-owl": [mysticOwl],
} satisfies Record<string, SlotMaths[]>;

export type SlotId = keyof typeof slotVersions;

export function isSlotId(gameId: string): gameId is SlotId {
  return Object.keys(slotVersions).includes(gameId);
}

export function currentMaths(gameId: SlotId): { version: number; maths: SlotMaths } {
  const versions = slotVersions[gameId];
  return { version: versions.length, maths: versions[versions.length - 1] as SlotMaths };
}
