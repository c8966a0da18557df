import type { z } from "zod";
import { referralSchema, vipSchema } from "#contract/promotions";
import { forEachGroup } from "#maths/game-groups";
import { pesos } from "#maths/money";
import { defineSection } from "#modules/base/settings";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";

export type Levels = z.output<typeof vipSchema>["levels"];

const demoLevels: Levels = [
  ["Bronze", 0, 0, 0.1],
  ["Silver", 5_000, 20, 0.2],
  ["Gold", 50_000, 150, 0.3],
  ["Platinum", 250_000, 600, 0.4],
  ["Diamond", 1_000_000, 2_500, 0.5],
].map(([name, validBets, reward, rate]) => ({
  name: String(name),
  validBets: Number(validBets),
  reward: Number(reward),
  rebates: forEachGroup((group) => (group === "slots" || group === "fishing" ? Number(rate) : 0.1)),
}));

/** A live site gives nothing away until its operator sets levels. */
export const vipSettings = defineSection(
  "vip",
  vipSchema,
  ({ mode }) => ({ levels: mode === "demo" ? demoLevels : [] }),
  ({ levels }) => checkLevels(levels),
);

export const referralSettings = defineSection("referrals", referralSchema, ({ mode }) => ({
  enabled: mode === "demo",
  popup: mode === "demo",
  reward: 50,
  deposits: 500,
  validBets: 2_000,
}));

function checkLevels(levels: Levels): Refusal | undefined {
  for (const [index, { name, validBets }] of levels.entries()) {
    if (validBets <= (levels[index - 1]?.validBets ?? -1)) {
      return refuse("term_impossible", {
        term: name,
        problem: "it must take more valid bets than the level before",
      });
    }
  }
  return undefined;
}

/** The place of the highest level reached, or −1 for none. */
export function levelOf(levels: Levels, validBets: bigint): number {
  return levels.findLastIndex((level) => validBets >= pesos(String(level.validBets)));
}
