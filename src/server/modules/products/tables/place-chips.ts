import type { ChipOrder } from "#contract/tables";
import { isTableId, mathsOf } from "#maths/games/table-games";
import { sumOf } from "#maths/money";
import type { Chip } from "#maths/tables/table-maths";
import { isBeaconDown } from "#modules/base/fairness";
import { memberCaller, readAmount, retryOf } from "#modules/base/ledger";
import { checkMaximumWin, placeBet, type Receipt } from "#modules/betting/wagers";
import { gameUnavailable } from "#modules/people/catalogue";
import type { Bettor } from "#modules/people/members";
import { column } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { tableBets } from "./take-bets.ts";

export async function placeChips(
  platform: Platform,
  bettor: Bettor,
  order: ChipOrder,
  retryKey: string,
): Promise<Receipt | Refusal> {
  const { gameId, round } = order;
  if (!isTableId(gameId)) return gameUnavailable();
  const maths = mathsOf(gameId);
  const chips = readChips(platform, maths.spots, order.chips);
  if (isRefusal(chips)) return chips;

  const fields = [gameId, round, chips.map(({ spot, stake }) => [spot, stake])];
  const objection = isBeaconDown(platform)
    ? refuse("table_waits_for_beacon")
    : checkMaximumWin(platform, maths.largestPayout(chips));
  return placeBet(platform, tableBets, {
    bettor,
    gameId,
    stake: sumOf(column(chips, "stake")),
    retry: retryOf(memberCaller(bettor.memberId), retryKey, "table bet", fields),
    details: { round, chips, objection },
  });
}

function readChips(
  platform: Platform,
  spots: string[],
  typed: ChipOrder["chips"],
): Chip[] | Refusal {
  const chips: Chip[] = [];
  for (const [index, chip] of typed.entries()) {
    const spot = chip.spot.trim().toLowerCase();
    if (!spots.includes(spot)) {
      return refuse("table_spot_unknown", { spot }).at(`chips.${index}.spot`);
    }
    const stake = readAmount(platform, chip.stake, `chips.${index}.stake`);
    if (isRefusal(stake)) return stake;
    chips.push({ spot, stake });
  }
  return chips;
}
