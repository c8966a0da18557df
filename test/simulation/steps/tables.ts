import { beaconAfter, evenSpan, SECOND } from "../model/calendar.ts";
import { pesos, show, sum } from "../model/money.ts";
import type { Chip, TableRound } from "../model/results.ts";
import { MAXIMUM_WIN } from "../model/settings.ts";
import { passTime } from "../pass-time.ts";
import { stepKind } from "../step.ts";
import type { World } from "../world.ts";
import { chooseStake, placeBet } from "./place-bet.ts";

const TIMETABLES = {
  roulette: { length: 40 * SECOND, closes: 24 * SECOND, shows: 8 * SECOND },
  "dragon-tiger": { length: 24 * SECOND, closes: 13 * SECOND, shows: 5 * SECOND },
  "rush-bingo": { length: 60 * SECOND, closes: 22 * SECOND, shows: 32 * SECOND },
};

const ALL_BINGO_PRIZES = 4n + 12n + 350n;

async function findRound(world: World, gameId: TableRound["gameId"]): Promise<TableRound> {
  const { model, site } = world;
  const { length, closes, shows } = TIMETABLES[gameId];
  const { from } = evenSpan(model.now, length);
  const round = from / length;
  const known = model.tableRounds.find((one) => one.gameId === gameId && one.round === round);
  if (known) return known;

  await site.lookAtTable(gameId);
  await site.luck.ofTableRound(gameId, round, world.step);
  const paysAt = beaconAfter(from + closes) + shows;
  const opened = { gameId, round, paysAt, isPaid: paysAt <= model.now, slips: [] };
  model.tableRounds.push(opened);
  return opened;
}

async function placeChips(
  world: World,
  name: string,
  gameId: TableRound["gameId"],
  chips: Chip[],
  isLate: boolean,
) {
  const { model } = world;
  const { length, closes } = TIMETABLES[gameId];
  if (!isLate && model.now % length >= closes) await passTime(world, length - (model.now % length));

  const member = world.member(name);
  const { round, slips } = await findRound(world, gameId);
  const own = slips.filter(({ bet }) => bet.member === member);
  const isBingo = gameId === "rush-bingo";
  // Bingo cards never oppose each other.
  const sharedRound = isBingo ? undefined : String(round);
  const order = { member, gameId, stake: sum(chips, ({ stake }) => stake), sharedRound };
  const body = {
    gameId,
    round,
    chips: chips.map(({ spot, stake }) => ({ spot, stake: show(stake) })),
  };
  await world.site.luck.ofSharedBet(world.step);
  const { bet } = await placeBet(world, order, "POST /wps/tables/bets", body, {
    table_round_not_open: model.now % length >= closes,
    over_maximum_win: order.stake * (isBingo ? ALL_BINGO_PRIZES : 36n) > MAXIMUM_WIN,
    table_bets_used_up: own.length >= 10,
    bingo_cards_used_up: isBingo && own.flatMap((slip) => slip.chips).length + chips.length > 6,
  });
  slips.push({ bet, chips });
}

export const playRoulette = stepKind({
  weight: 10,
  choose(dice, model) {
    const last = model.bets.at(-1);
    const { member, stake } = chooseStake(dice, model);
    return {
      member: last?.gameId === "roulette" ? last.member.name : member,
      stake,
      spots: dice.pick([["red"], ["black"], ["red", "black"], ["dozen-1"], ["red", "number-17"]]),
      isLate: dice.chance(15),
    };
  },
  take(world, { member, stake, spots, isLate }) {
    const chips = spots.map((spot) => ({ spot, stake: pesos(stake) }));
    return placeChips(world, member, "roulette", chips, isLate);
  },
});

export const playDragonTiger = stepKind({
  weight: 4,
  choose: (dice, model) => ({
    ...chooseStake(dice, model),
    spots: dice.pick([["dragon"], ["dragon", "tiger"], ["tiger", "tie"]]),
    isLate: dice.chance(15),
  }),
  take(world, { member, stake, spots, isLate }) {
    const chips = spots.map((spot) => ({ spot, stake: pesos(stake) }));
    return placeChips(world, member, "dragon-tiger", chips, isLate);
  },
});

export const buyBingoCards = stepKind({
  weight: 5,
  choose: (dice, model) => ({ ...chooseStake(dice, model), cards: dice.pick([1, 2, 4]) }),
  take(world, { member, stake, cards }) {
    const chips = Array<Chip>(cards).fill({ spot: "card", stake: pesos(stake) });
    return placeChips(world, member, "rush-bingo", chips, false);
  },
});
