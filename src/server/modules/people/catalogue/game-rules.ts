import { type Money, pesos, showAmount, toDecimal } from "#maths/money";
import { type Tx, takeTurns } from "#platform/database/sql";
import type { GameRow } from "./search-catalog.ts";

/** Keeps the largest win of any game far inside what the ledger can hold. */
const HIGHEST_STAKE = pesos("1000000");

export const EDITABLE_FIELDS = [
  "name",
  "minStake",
  "maxStake",
  "hot",
  "enabled",
  "sortOrder",
  "iconUrl",
] as const;

export type EditableField = (typeof EDITABLE_FIELDS)[number];
export type Editable = Pick<GameRow, EditableField>;

/** Changes by staff take turns, so that an import is applied to the catalogue that it read. */
export async function lockCatalog(tx: Tx): Promise<void> {
  await takeTurns(tx, "catalog");
}

export function findGameProblem(game: Editable & { launchable: boolean }): string | undefined {
  const { minStake, maxStake } = game;
  if (maxStake > HIGHEST_STAKE) {
    return `The maximum stake can be at most ${showAmount(HIGHEST_STAKE)}.`;
  }
  if (minStake > maxStake) {
    return `The minimum stake, ${showAmount(minStake)}, is above the maximum, ${showAmount(maxStake)}.`;
  }
  if (game.enabled && !game.launchable) {
    return "Nothing on this site can launch this game, so it cannot be enabled.";
  }
  if (game.enabled && !game.iconUrl) return "A game needs a cover before it is enabled.";
  return undefined;
}

export function changedFields(before: Editable, after: Editable): EditableField[] {
  return EDITABLE_FIELDS.filter((field) => before[field] !== after[field]);
}

/** A value as exports, reports and the audit log write it. */
export function showValue(value: string | number | boolean | Money): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "bigint" ? toDecimal(value) : String(value);
}

export function showFields(game: Editable, fields: readonly EditableField[]): object {
  return Object.fromEntries(fields.map((field) => [field, showValue(game[field])]));
}
