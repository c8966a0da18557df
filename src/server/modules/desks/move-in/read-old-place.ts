import { foldUsername } from "#maths/account-rules";
import { GAME_GROUPS } from "#maths/game-groups";
import { settingsOf } from "#modules/base/settings";
import { agentSettings, roomForRebate } from "#modules/business/agents";
import { vipSettings } from "#modules/business/club";
import { Unreadable } from "#platform/sheets/cells";
import type { RowReader } from "./row-reader.ts";

/** Where a player stands in the tree of agents. */
export interface OldPlace {
  upline?: string;
  /** Left out, a player is an agent if another row names them as its upline. */
  isAgent?: boolean;
  /** In hundredths of a percent, in the order of the game groups. */
  rates: number[];
}

/** A spreadsheet saves 1% as 0.01, so a bare number under this may be a fraction. */
const LEAST_BARE_PERCENT = 0.05;

export function readOldPlace(row: RowReader): OldPlace {
  const usual = row.read("rate", readRate) ?? 0;
  const rates = GAME_GROUPS.map((group) => row.read(group, readRate) ?? usual);
  const hasRates = rates.some(Boolean);
  const isAgent = row.yesOrNo("isAgent") ?? (hasRates || undefined);
  if (hasRates && !isAgent) row.problems.push("Only an agent can have a rebate rate.");
  if (hasRates) checkCeiling(row, rates);
  const upline = row.text("upline", 64);
  return { upline: upline && foldUsername(upline), isAgent, rates };
}

function readRate(cell: string): number | Unreadable {
  const [, whole, fraction = "", sign] = /^(\d{0,3})(?:[.,](\d+?)0*)? ?(%)?$/.exec(cell) ?? [];
  if (whole === undefined || cell === "%") return new Unreadable("is not a rate like 0.5%");
  const percent = Number(`0${whole}.${fraction}`);
  if (!sign && percent > 0 && percent < LEAST_BARE_PERCENT)
    return new Unreadable("could be a percentage or a fraction; write it as text, with a % sign");
  return fraction.length > 2 ? new Unreadable("has over two decimals") : Math.round(percent * 100);
}

function checkCeiling(row: RowReader, rates: number[]): void {
  const { platform } = row.file;
  const limits = { ...settingsOf(platform, vipSettings), ...settingsOf(platform, agentSettings) };
  const group = GAME_GROUPS.find(
    (kind, place) => (rates[place] ?? 0) > roomForRebate(limits, kind),
  );
  if (!group) return;
  row.problems.push(
    `The ${group} rate is above ${roomForRebate(limits, group) / 100}%, at which betting for rebates alone would begin to pay.`,
  );
}
