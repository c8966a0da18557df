import type { Money } from "#maths/money";
import { type ComingLeg, cashOutValue, pushPercentOf } from "#maths/sports/cash-out";
import type { Sport } from "#maths/sports/markets";
import { settingsOf } from "#modules/base/settings";
import { column, type Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import {
  capOf,
  type Exposed,
  liabilityOf,
  marketOf,
  readMarkets,
  sportsSettings,
} from "./liability.ts";
import { offeredSports } from "./line-up.ts";
import { type BetRow, findLegs, type Leg } from "./read-bets.ts";
import { refuse } from "./refusals.ts";
import { checkOnSale, waitsForStaff } from "./rules.ts";
import { byId, fixturesIn, isAmong, type StoredFixture } from "./store.ts";

interface Board {
  platform: Platform;
  sports: Sport[];
  legs: Leg[];
  selections: Exposed[];
  selectionOf(id: bigint): Exposed;
  fixtureOf(id: bigint): StoredFixture;
}

/** Gives what each of these bets can be cashed out for now, or why it cannot be. */
export async function loadOffers(
  platform: Platform,
  db: Sql,
  bets: BetRow[],
): Promise<(bet: BetRow) => Money | Refusal> {
  const open = bets.filter(({ status }) => status === "open");
  if (open.length === 0) return () => refuse("bet_not_open");
  const legs = await findLegs(db, column(open, "id"));
  const fixtures = fixturesIn(db).where(isAmong("id", column(legs, "fixtureId")));
  const selections = await readMarkets(db, column(legs, "selectionId"));
  const board = {
    platform,
    legs,
    selections,
    selectionOf: byId(selections),
    fixtureOf: byId(await fixtures.execute()),
    sports: await offeredSports(platform, db),
  };
  return (bet) => offerFor(board, bet);
}

function offerFor(board: Board, bet: BetRow): Money | Refusal {
  if (bet.status !== "open") return refuse("bet_not_open");
  if (bet.bonusStake > 0n) return refuse("cash_out_bonus_stake");
  const { offersCashOut, cashOutFeePercent } = settingsOf(board.platform, sportsSettings);
  const legs = board.legs.filter(({ betId }) => betId === bet.id);
  const decided = legs.filter(({ verdict }) => verdict !== null);
  const coming = legs.filter(({ verdict }) => verdict === null);
  const isOffered =
    offersCashOut &&
    decided.every((leg) => isFirm(board.fixtureOf(leg.fixtureId))) &&
    coming.every((leg) => isOnSale(board, leg) && staysWithinCap(board, bet, leg));
  if (!isOffered) return refuse("cash_out_unavailable");

  const priced = coming.map((leg) => priceOf(board, leg));
  const offer = cashOutValue(bet.stake, decided, priced, cashOutFeePercent);
  return offer > 0n ? offer : refuse("cash_out_unavailable");
}

function isFirm(fixture: StoredFixture): boolean {
  return fixture.state === "settled" && !waitsForStaff(fixture);
}

function isOnSale({ platform, sports, fixtureOf, selectionOf }: Board, leg: Leg): boolean {
  const fixture = fixtureOf(leg.fixtureId);
  const closed = checkOnSale(fixture, selectionOf(leg.selectionId), platform.clock.now());
  return !closed && sports.includes(fixture.sport);
}

/** The stake offsets the other sides. Or backing both and cashing one out would get round the cap. */
function staysWithinCap(board: Board, { book, stake }: BetRow, leg: Leg): boolean {
  if (book !== "real") return true;
  const cap = capOf(board.platform, board.fixtureOf(leg.fixtureId));
  const market = marketOf(board.selections, board.selectionOf(leg.selectionId));
  return market.every(
    (side) => side.id === leg.selectionId || liabilityOf(market, side) + stake <= cap,
  );
}

function priceOf({ selections, selectionOf, fixtureOf }: Board, leg: Leg): ComingLeg {
  const selection = selectionOf(leg.selectionId);
  const market = column(marketOf(selections, selection), "odds");
  const pushPercent = pushPercentOf(fixtureOf(leg.fixtureId).sport, selection);
  return { taken: leg.odds, present: selection.odds, market, pushPercent };
}
