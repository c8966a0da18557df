import { type Bet, endBets, type Order, ownStakeOf } from "../model/bets.ts";
import { SECOND } from "../model/calendar.ts";
import { winJackpot } from "../model/jackpot.ts";
import { balanceOf } from "../model/member.ts";
import type { Refusals } from "../model/model.ts";
import { atRate, CENTAVO, pesos, show } from "../model/money.ts";
import { dicePayout, lucky9Payout } from "../model/results.ts";
import { runningBonusOf } from "../model/rewards.ts";
import { MAXIMUM_WIN } from "../model/settings.ts";
import { isInPlay, passTime } from "../pass-time.ts";
import { madeAt, needed, stepKind } from "../step.ts";
import { expectFields, type World } from "../world.ts";
import { chooseStake, placeBet } from "./place-bet.ts";

interface Receipt {
  roundId: string;
  payout: string;
  outcome: unknown;
}

const SHORTEST_SPIN = 2.5 * SECOND;

function orderOf(
  world: World,
  gameId: Order["gameId"],
  choices: { member: string; stake: string },
): Order {
  return { gameId, member: world.member(choices.member), stake: pesos(choices.stake) };
}

async function play(world: World, order: Order, choice: object, refusals: Refusals = {}) {
  await world.site.luck.ofHouseRound(order.member.name, world.step);
  const body = { gameId: order.gameId, stake: show(order.stake), bet: choice };
  return placeBet<Receipt>(world, order, "POST /wps/game/play", body, refusals);
}

function finish({ model }: World, bet: Bet, receipt: Receipt, payout: bigint): void {
  endBets(model, [[bet, payout]]);
  const figures = {
    stake: show(ownStakeOf(bet)),
    payout: show(payout),
    sumBalance: show(balanceOf(bet.member)),
  };
  expectFields(`The receipt of ${bet.gameId}`, figures, receipt);
}

export const rollDice = stepKind({
  weight: 22,
  choose: (dice, model) => ({
    ...chooseStake(dice, model),
    under: dice.pick([20, 50, 50, 66, 67, 90]),
  }),
  async take(world, { under, ...choices }) {
    const order = { ...orderOf(world, "dice", choices), hasShortOdds: 99 / under < 1.5 };
    const { bet, receipt } = await play(world, order, { under });
    finish(world, bet, receipt, dicePayout(bet.stake, under, Number(receipt.outcome)));
  },
});

export const playLimbo = stepKind({
  weight: 5,
  choose: (dice, model) => ({ ...chooseStake(dice, model), target: dice.pick([1.2, 1.5, 3]) }),
  async take(world, { target, ...choices }) {
    const order = { ...orderOf(world, "limbo", choices), hasShortOdds: target < 1.5 };
    const { bet, receipt } = await play(world, order, { target });
    const win = (bet.stake * BigInt(target * 10)) / 10n;
    finish(world, bet, receipt, Number(receipt.outcome) >= target ? win : 0n);
  },
});

export const shootFish = stepKind({
  weight: 6,
  choose: chooseStake,
  async take(world, choices) {
    await passTime(world, SECOND / 4);
    const { bet, receipt } = await play(world, orderOf(world, "coral-cannon", choices), {
      fish: "sardine",
    });
    const { catchesUpTo } = receipt.outcome as { catchesUpTo: number };
    finish(world, bet, receipt, catchesUpTo >= 2 ? bet.stake * 2n : 0n);
  },
});

export const spin = stepKind({
  weight: 16,
  choose: (dice, model) => ({
    ...chooseStake(dice, model),
    gameId: dice.pick(["brass-bells", "ember-dragon", "adarna-gold"]),
    isHasty: dice.chance(30),
  }),
  async take(world, { gameId, isHasty, ...choices }) {
    if (!isHasty) await passTime(world, SHORTEST_SPIN);
    const order = orderOf(world, gameId, choices);
    const { now } = world.model;
    const { bet, receipt } = await play(
      world,
      order,
      {},
      {
        spin_too_soon: now < (order.member.lastSpinAt ?? 0) + SHORTEST_SPIN,
      },
    );
    order.member.lastSpinAt = now;
    finish(world, bet, receipt, pesos(receipt.payout));
  },
});

/** A small stake holds too few tickets for a winning one to be found quickly. */
const SMALLEST_LUCKY_STAKE = pesos(50);

export const spinForJackpot = stepKind({
  weight: 5,
  choose: (dice, model) => ({ ...chooseStake(dice, model), isLucky: dice.chance(60) }),
  async take(world, { isLucky, ...choices }) {
    const { model, site, step } = world;
    await passTime(world, SHORTEST_SPIN);
    const order = orderOf(world, "diamond-row", choices);
    const { member, stake } = order;
    await (isLucky && stake >= SMALLEST_LUCKY_STAKE
      ? site.luck.ofJackpot(member.name, step, stake)
      : site.luck.ofHouseRound(member.name, step));
    const body = { gameId: order.gameId, stake: show(stake) };
    const { bet, receipt } = await placeBet<Receipt>(world, order, "POST /wps/game/play", body);
    member.lastSpinAt = model.now;

    const { jackpotTicket, credits } = receipt.outcome as Record<string, number>;
    const prize = BigInt(needed(jackpotTicket)) < stake / CENTAVO ? winJackpot(model, bet) : 0n;
    const withheld = show(bet.jackpot?.tax ?? 0n);
    expectFields("The tax on a spin", { withheld }, { withheld: "0.00", ...receipt });
    finish(world, bet, receipt, credits === 0 ? prize : pesos(receipt.payout));
  },
});

export const useFreeSpin = stepKind({
  weight: 25,
  choose(dice, { members }) {
    const member = dice.pick(members.filter((one) => runningBonusOf(one)?.spinsLeft));
    return {
      member: member.name,
      stake: needed(runningBonusOf(member)?.terms).amount,
      isHasty: dice.chance(40),
    };
  },
  take: (world, choices) => spin.take(world, { ...choices, gameId: "brass-bells" }),
});

/** Mines pays most for 17 gems, with five mines. */
const LARGEST_RATES = { mines: 9_202_875, "jacks-or-better": 8_000_000, "lucky-9": 25_000 };

export const openRound = stepKind({
  weight: 10,
  choose: (dice, model) => ({
    ...chooseStake(dice, model),
    gameId: dice.pick(["mines", "jacks-or-better", "lucky-9"]),
  }),
  async take(world, { gameId, ...choices }) {
    const { model } = world;
    const order = orderOf(world, gameId, choices);
    const isOpen = model.bets.some(
      (bet) => bet.member === order.member && bet.gameId === gameId && isInPlay(bet),
    );
    const { bet } = await play(world, order, gameId === "mines" ? { mines: 5 } : {}, {
      round_already_open: isOpen,
      over_maximum_win: atRate(order.stake, LARGEST_RATES[gameId]) > MAXIMUM_WIN,
    });
    bet.moves = { count: 0, lastAt: model.now };
  },
});

export const makeMove = stepKind({
  weight: 18,
  choose: (dice, { bets }) => ({
    bet: dice.mostly(
      bets.filter(({ moves }) => moves),
      isInPlay,
    ).step,
    cashesOut: dice.chance(40),
  }),
  async take(world, { cashesOut, ...choices }) {
    const { model } = world;
    const bet = madeAt(model.bets, choices.bet);
    const { count } = needed(bet.moves);
    const inMines = cashesOut ? { cashOut: true } : { tile: count };
    const moves: Record<string, object> = { mines: inMines, "lucky-9": { hit: !cashesOut } };
    const body = {
      roundId: bet.roundId,
      step: count,
      move: moves[bet.gameId] ?? { hold: [0, 1] },
    };
    const receipt = await world.askOnce<Receipt>(bet.member, "POST /wps/game/move", body, {
      round_not_open: !isInPlay(bet),
      nothing_to_cash_out: bet.gameId === "mines" && cashesOut && count === 0,
    });
    bet.moves = { count: count + 1, lastAt: model.now };
    const { payout, board } = receipt.outcome as { payout: string | null; board: never };
    if (payout === null) return;
    finish(
      world,
      bet,
      receipt,
      bet.gameId === "lucky-9" ? lucky9Payout(bet.stake, board) : pesos(payout),
    );
  },
});
