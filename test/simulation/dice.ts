import { createHash } from "node:crypto";
import type { Member } from "./model/member.ts";
import { type Model, STAFF, type Staff } from "./model/model.ts";
import { show, wholeCentavos } from "./model/money.ts";

/** There is nothing for this kind of step to act on. */
export class NothingToDo extends Error {}

export type Dice = ReturnType<typeof createDice>;

const MEMBERS_IN_PLAY = 4;

/** All of a world's choices come from its seed. */
export function createDice(seed: number, { members }: Model) {
  let rolls = 0;

  function below(limit: number): number {
    rolls += 1;
    return createHash("sha256").update(`${seed}:${rolls}`).digest().readUInt32BE() % limit;
  }

  function chance(percent: number): boolean {
    return below(100) < percent;
  }

  function pick<const Item>(items: readonly Item[]): Item {
    const item = items[below(items.length || 1)];
    if (item === undefined) throw new NothingToDo();
    return item;
  }

  /** Mostly one that fits, so that steps get somewhere, and at times another, to be refused. */
  function mostly<Item>(items: readonly Item[], fits: (item: Item) => boolean, percent = 75): Item {
    const fitting = items.filter(fits);
    const others = items.filter((item) => !fitting.includes(item));
    if (fitting.length === 0) return pick(chance(10) ? others : []);
    return pick(chance(percent) || others.length === 0 ? fitting : others);
  }

  // Few members do most of the steps, so that features meet on one account.
  const first = below(members.length);
  const inPlay = [...members, ...members].slice(first, first + MEMBERS_IN_PLAY);

  return {
    below,
    chance,
    pick,
    mostly,
    staff: (): Staff => pick(STAFF),
    member: (fits: (member: Member) => boolean = () => true) =>
      mostly(chance(90) ? inPlay : members, fits, 88),
    /** Often just at one of the edges that the rules draw, or a centavo past it. */
    amount(usual: readonly string[], edges: bigint[] = []): string {
      const reachable = edges.map(wholeCentavos).filter((edge) => edge > 0n);
      if (reachable.length === 0 || chance(65)) return pick(usual);
      return show(pick(reachable) + pick([0n, 0n, 1_000n]));
    },
  };
}
