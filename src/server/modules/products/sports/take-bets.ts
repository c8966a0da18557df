import type { Insertable } from "kysely";
import { showHundredths } from "#maths/hundredths";
import { type Money, wholeCentavos } from "#maths/money";
import type { Sport } from "#maths/sports/markets";
import { combinedOdds, returnOf } from "#maths/sports/settle";
import {
  type Batch,
  type Bet,
  checkMaximumWin,
  type Decision,
  type Product,
} from "#modules/betting/wagers";
import { gameUnavailable } from "#modules/people/catalogue";
import { column, type Tables, together } from "#platform/database/sql";
import { type Platform, perProcess } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { addExposure, capOf, type Exposed, liabilityOf, readMarkets } from "./liability.ts";
import { offeredSports } from "./line-up.ts";
import { refuse } from "./refusals.ts";
import { checkOnSale, matchName } from "./rules.ts";
import { loadStakeFactors, type StakeFactors } from "./stake-factors.ts";
import {
  byId,
  type Exposure,
  fixturesIn,
  isAmong,
  lockOpenFixtures,
  type StoredFixture,
} from "./store.ts";

const SHORTEST_BONUS_ODDS = 150;

export interface OrderedLeg {
  selectionId: bigint;
  fixtureId: bigint;
  sport: Sport;
  /** What the player saw, in hundredths. */
  odds: number;
}

type Slip = Bet<OrderedLeg[]>;

/** What a batch of bets is decided on, and what it adds. */
interface Counter extends Batch {
  platform: Platform;
  sports: Sport[];
  fixtureOf(id: bigint): StoredFixture;
  selectionOf(id: bigint): Exposed;
  /** With the batch's own bets counted in. */
  selections: Exposed[];
  addedExposure: Exposure[];
  factors: StakeFactors;
  bets: Insertable<Tables["sportsBets"]>[];
  legs: Insertable<Tables["sportsLegs"]>[];
}

export const sportsbookOf = perProcess(
  (platform): Product<OrderedLeg[]> => ({
    name: "sports",
    sharedLock: ({ gameId }) => gameId,
    lock: (tx, slips) => lockOpenFixtures(tx, idsOf(slips, "fixtureId")),
    async load(batch, slips) {
      const counter = await openCounter(platform, batch, slips);
      return { decide: (slip, id) => take(counter, slip, id), write: () => save(counter) };
    },
  }),
);

function idsOf(slips: Slip[], key: "fixtureId" | "selectionId"): bigint[] {
  return slips.flatMap((slip) => column(slip.details, key));
}

async function openCounter(platform: Platform, batch: Batch, slips: Slip[]): Promise<Counter> {
  const { tx } = batch;
  const [sports, fixtures, selections, factors] = await together([
    offeredSports(platform, tx),
    fixturesIn(tx)
      .where(isAmong("id", idsOf(slips, "fixtureId")))
      .execute(),
    readMarkets(tx, idsOf(slips, "selectionId")),
    loadStakeFactors(tx, slips),
  ]);
  const loaded = { sports, factors, fixtureOf: byId(fixtures), selectionOf: byId(selections) };
  return { ...batch, ...loaded, platform, selections, addedExposure: [], bets: [], legs: [] };
}

function take(counter: Counter, slip: Slip, id: bigint): Decision | Refusal {
  const { stake, details: legs } = slip;
  const { memberId, book } = counter.books.wallet(slip.bettor.memberId);
  const undecided = legs.map(({ odds }) => ({ odds, verdict: null }));
  const largestPayout = returnOf(stake, undecided);
  const refusal =
    legs.map((leg) => checkLeg(counter, leg)).find(Boolean) ??
    checkFactor(counter, slip) ??
    checkMaximumWin(counter.platform, largestPayout) ??
    (book === "real" ? checkCaps(counter, slip, largestPayout) : undefined);
  if (refusal) return refusal;

  counter.factors.count(slip);
  counter.bets.push({ id, roundId: id, memberId, largestPayout });
  for (const { fixtureId, selectionId, odds } of legs) {
    counter.legs.push({ betId: id, fixtureId, selectionId, odds, verdict: null });
    if (book === "real") expose(counter, selectionId, stake, largestPayout);
  }
  const odds = combinedOdds(legs);
  return {
    bet: { legCount: legs.length, odds: showHundredths(odds) },
    sharedRound: column(legs, "fixtureId").sort().join(" "),
    hasShortOdds: odds < SHORTEST_BONUS_ODDS,
  };
}

function expose(counter: Counter, selectionId: bigint, stake: Money, openPayouts: Money): void {
  const selection = counter.selectionOf(selectionId);
  selection.openStakes += stake;
  selection.openPayouts += openPayouts;
  counter.addedExposure.push({
    selectionId,
    bets: 1,
    stakes: stake,
    openStakes: stake,
    openPayouts,
  });
}

function checkLeg(counter: Counter, leg: OrderedLeg): Refusal | undefined {
  const fixture = counter.fixtureOf(leg.fixtureId);
  const selection = counter.selectionOf(leg.selectionId);
  if (!counter.sports.includes(fixture.sport)) return gameUnavailable();
  const closed = checkOnSale(fixture, selection, counter.now);
  const selectionId = String(selection.id);
  if (closed || selection.odds === leg.odds) return closed?.with({ selectionId });
  const odds = showHundredths(selection.odds);
  return refuse("odds_changed", { match: matchName(fixture), odds }).with({ selectionId });
}

function checkFactor({ factors, fixtureOf }: Counter, slip: Slip): Refusal | undefined {
  const excess = factors.findExcess(slip);
  if (!excess) return undefined;
  return refuse("selection_full", {
    match: matchName(fixtureOf(excess.fixtureId)),
    left: excess.left,
  });
}

/** An accumulator counts in full against each of its legs. The tightest one is named. */
function checkCaps(counter: Counter, slip: Slip, largestPayout: Money): Refusal | undefined {
  const rooms = slip.details.map((leg) => ({ ...leg, room: roomOn(counter, leg) }));
  const [tightest] = rooms.sort((first, second) => Number(first.room - second.room));
  const largestWin = largestPayout - slip.stake;
  if (!tightest || largestWin <= tightest.room) return undefined;
  const fits = tightest.room > 0n ? (tightest.room * slip.stake) / largestWin : 0n;
  const match = matchName(counter.fixtureOf(tightest.fixtureId));
  return refuse("selection_full", { match, left: wholeCentavos(fits) });
}

function roomOn(counter: Counter, { fixtureId, selectionId }: OrderedLeg): bigint {
  const liability = liabilityOf(counter.selections, counter.selectionOf(selectionId));
  return capOf(counter.platform, counter.fixtureOf(fixtureId)) - liability;
}

async function save({ tx, bets, legs, addedExposure }: Counter): Promise<void> {
  if (bets.length === 0) return;
  await together([
    tx.insertInto("sportsBets").values(bets).execute(),
    tx.insertInto("sportsLegs").values(legs).execute(),
    addExposure(tx, addedExposure),
  ]);
}
