import { randomUUID } from "node:crypto";
import type { z } from "zod";
import { vipSchema } from "#contract/promotions";
import { forEachGroup } from "#maths/game-groups";
import { wholePesos } from "#maths/money";
import type { Section } from "#modules/base/settings";
import { column } from "#platform/database/sql";
import { defineRefusals, type Refusal } from "#platform/refusal";

export type Levels = z.output<typeof vipSchema>["levels"];

const demoLevels: Levels = [
  ["Bronze", 0, 0, 0.1],
  ["Silver", 5_000, 20, 0.2],
  ["Gold", 50_000, 150, 0.3],
  ["Platinum", 250_000, 600, 0.4],
  ["Diamond", 1_000_000, 2_500, 0.5],
].map(([name, validBets, reward, rate]) => ({
  id: String(name).toLowerCase(),
  name: String(name),
  validBets: Number(validBets),
  reward: Number(reward),
  rebates: forEachGroup((group) => (group === "slots" || group === "fishing" ? Number(rate) : 0.1)),
}));

/** A live site gives nothing away until its operator sets levels. */
export const vipSettings: Section<{ levels: Levels }> = {
  name: "vip",
  schema: vipSchema,
  defaults: ({ mode }) => ({ levels: mode === "demo" ? demoLevels : [] }),
  complete: ({ levels }, before) => ({ levels: withIds(levels, before.levels) }),
  check: ({ levels }) => checkLevels(levels),
};

const refuse = defineRefusals({
  vip_level_out_of_order: {
    status: 422,
    message: "{name}: it must take more valid bets than the level before.",
  },
});

/** A level that comes without an id is the present one of that name or threshold, or else a new one. */
function withIds(levels: Levels, present: Levels): Levels {
  const taken = new Set<string>();
  const isFree = (id: string): boolean => id !== "" && !taken.has(id);
  const isUnclaimed = (id: string): boolean =>
    isFree(id) && !levels.some((level) => level.id === id);

  return levels.map((level) => {
    const candidates = [
      ...present.filter(({ name }) => name === level.name),
      ...present.filter(
        ({ name, validBets }) =>
          validBets === level.validBets && !levels.some((kept) => kept.name === name),
      ),
    ];
    // By its name, so that a level which is removed and put back does not pay again.
    const newId = present.some(({ id }) => id === level.name.toLowerCase())
      ? []
      : [level.name.toLowerCase()];
    const id = isFree(level.id)
      ? level.id
      : ([...column(candidates, "id"), ...newId].find(isUnclaimed) ?? randomUUID());
    taken.add(id);
    return { ...level, id };
  });
}

function checkLevels(levels: Levels): Refusal | undefined {
  for (const [index, { name, validBets }] of levels.entries()) {
    if (validBets <= (levels[index - 1]?.validBets ?? -1)) {
      return refuse("vip_level_out_of_order", { name });
    }
  }
  return undefined;
}

/** The place of the highest level reached, or −1 for none. */
export function levelOf(levels: Levels, validBets: bigint): number {
  return levels.findLastIndex((level) => validBets >= wholePesos(level.validBets));
}
