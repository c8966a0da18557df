import type { BetOrder, SportsBet } from "#contract/sports";
import { readOdds } from "#maths/sports/markets";
import { memberCaller, readAmount, retryOf } from "#modules/base/ledger";
import { placeBet } from "#modules/betting/wagers";
import type { Bettor } from "#modules/people/members";
import { column, type Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { gameIdOf } from "./line-up.ts";
import { readSportsBet } from "./read-bets.ts";
import { refuse } from "./refusals.ts";
import { isAmong } from "./store.ts";
import { type OrderedLeg, sportsbookOf } from "./take-bets.ts";

export async function placeSportsBet(
  platform: Platform,
  bettor: Bettor,
  order: BetOrder,
  retryKey: string,
): Promise<(SportsBet & { sumBalance: string }) | Refusal> {
  const stake = readAmount(platform, order.stake, "stake");
  if (isRefusal(stake)) return stake;
  const legs = await readLegs(platform.db, order.legs);
  if (isRefusal(legs)) return legs;
  if (new Set(column(legs, "fixtureId")).size < legs.length) return refuse("legs_share_match");

  const [first, second] = legs;
  const fields = [stake, legs.map(({ selectionId, odds }) => [selectionId, odds])];
  const receipt = await placeBet(platform, sportsbookOf(platform), {
    bettor,
    gameId: gameIdOf(first && !second ? first.sport : "accumulator"),
    stake,
    retry: retryOf(memberCaller(bettor.memberId), retryKey, "sports bet", fields),
    details: legs,
  });
  if (isRefusal(receipt)) return receipt;
  const bet = await readSportsBet(platform.db, BigInt(receipt.roundId));
  return { ...bet, sumBalance: receipt.sumBalance };
}

/** Finds each leg's match. Prices and states are read later, under the fixture's lock. */
async function readLegs(db: Sql, typed: BetOrder["legs"]): Promise<OrderedLeg[] | Refusal> {
  const known = await db
    .selectFrom("sportsSelections as selections")
    .innerJoin("sportsFixtures", "sportsFixtures.id", "fixtureId")
    .select(["selections.id as selectionId", "fixtureId", "sport"])
    .where(isAmong("selections.id", column(typed, "selectionId")))
    .execute();
  const legs: OrderedLeg[] = [];
  for (const leg of typed) {
    const found = known.find(({ selectionId }) => selectionId === BigInt(leg.selectionId));
    if (!found) return refuse("selection_unknown", { id: leg.selectionId });
    const odds = readOdds(String(leg.odds));
    if (!odds) return refuse("leg_odds_unreadable", { odds: String(leg.odds) });
    legs.push({ ...found, odds });
  }
  return legs;
}
