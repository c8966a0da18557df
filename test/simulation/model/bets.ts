import { balanceOf, cashOf, type Member } from "./member.ts";
import type { Made, Model, Refusals } from "./model.ts";
import { least, pesos } from "./money.ts";
import { countPlay, type Play } from "./play.ts";
import { addToSitting, barsOn, isCheckDue, limitsOn } from "./protection.ts";
import { activeBonusOf, type Reward, runningBonusOf } from "./rewards.ts";
import { type GameId, isBetweenPlayers, STAKES } from "./settings.ts";
import { uplinesOf } from "./teams.ts";

export interface Order {
  member: Member;
  gameId: GameId;
  stake: bigint;
  /** A member's bets that have the same one may oppose each other, so they count together. */
  sharedRound?: string;
  hasShortOdds?: boolean;
}

export interface Bet extends Order, Made {
  roundId: string;
  status: "open" | "settled" | "refunded";
  isFree: boolean;
  cashStake: bigint;
  /** The bonus that it feeds, and whose money makes up the rest of the stake. */
  bonus?: Reward;
  payout: bigint;
  cashPayout: bigint;
  placedAt: number;
  settledAt?: number;
  uplines: Member[];
  /** Its first round is then on record as reversed. */
  wasReversed?: boolean;
  /** What it counts for, while it is settled. */
  play?: Play;
  /** Of a spin that won it. */
  jackpot?: { fromPool: bigint; tax: bigint };
  isCashedOut?: boolean;
  /** Of a poker buy-in. */
  putInPots?: bigint;
  /** Of a round of several steps. */
  moves?: { count: number; lastAt: number };
  /** Of a vendor's bet: the calls that were accepted, and the bets that are its further wins. */
  atVendor?: { user: string; token: string; calls: Set<string>; furtherWins: Bet[] };
}

/** A payout, a refund, or undefined while the bet is open. */
export type Ending = bigint | "refund" | undefined;

export function ownStakeOf({ stake, isFree }: Bet): bigint {
  return isFree ? 0n : stake;
}

export function isFreeSpin({ member, gameId, stake }: Order): boolean {
  const bonus = runningBonusOf(member);
  if (!bonus?.terms || bonus.spinsLeft === 0 || member.frozen.has("bonuses")) return false;
  return gameId === bonus.terms.gameId && stake === pesos(bonus.terms.amount);
}

export function refusalsOfBet(model: Model, order: Order): Refusals {
  const { member, gameId, stake } = order;
  const ownStake = isFreeSpin(order) ? 0n : stake;
  const isPoker = isBetweenPlayers(gameId);
  const bonus = activeBonusOf(model, member);
  const maxStake = bonus?.status === "process" && !isPoker ? bonus.terms?.maxStake : undefined;
  return {
    ...barsOn(model, member),
    reality_check_due: isCheckDue(model, member),
    game_unavailable: model.settings.disabledGames.has(gameId),
    stake_below_minimum: stake < STAKES.minimum,
    stake_above_maximum: stake > STAKES.maximum,
    stake_above_bonus_limit: maxStake !== undefined && stake > pesos(maxStake),
    ...limitsOn(model, member, ["loss", "wager"], ownStake),
    insufficient_balance: ownStake > balanceOf(member),
    cash_only: isPoker && stake > cashOf(member),
  };
}

/** Cash is staked first. */
export function openBet(model: Model, order: Order & Made, roundId: string): Bet {
  const { member, stake } = order;
  const isFree = isFreeSpin(order);
  const bet: Bet = {
    ...order,
    roundId,
    status: "open",
    isFree,
    cashStake: isFree ? 0n : least(stake, cashOf(member)),
    bonus: activeBonusOf(model, member),
    payout: 0n,
    cashPayout: 0n,
    placedAt: model.now,
    uplines: uplinesOf(member),
  };
  if (bet.bonus && isFree) bet.bonus.spinsLeft -= 1;
  member.worth -= bet.cashStake;
  member.bonus -= ownStakeOf(bet) - bet.cashStake;
  member.owing.push({ bet });
  model.bets.push(bet);
  addToSitting(model, bet);
  return bet;
}

/** Brings bets to these endings together. One that had ended otherwise, or is `redone`, is reversed first. */
export function endBets(model: Model, endings: [Bet, Ending][], redone: Bet[] = []): void {
  const changed = endings.filter(
    ([bet, ending]) =>
      bet.status !== "refunded" && (ending !== endingOf(bet) || redone.includes(bet)),
  );
  const bets = changed.map(([bet]) => bet);
  const reversed = bets.filter(({ status }) => status === "settled");
  for (const bet of reversed) reverse(bet);
  countPlay(model, reversed);

  for (const [bet, ending] of changed) {
    if (ending === "refund") refund(bet);
    else if (ending !== undefined) settle(model, bet, ending);
  }
  countPlay(
    model,
    bets.filter(({ status }) => status === "settled"),
  );
}

/** A vendor's win on a bet that has ended is a round of its own, split as the bet's stake was. */
export function payFurther(model: Model, bet: Bet, payout: bigint): Bet {
  const win: Bet = {
    ...bet,
    step: -1,
    stake: 0n,
    cashStake: 0n,
    play: undefined,
  };
  settle(model, win, payout, bet);
  model.bets.push(win);
  bet.member.sitting?.bets.push(win);
  countPlay(model, [win]);
  return win;
}

function endingOf({ status, payout }: Bet): Ending {
  return status === "open" ? undefined : payout;
}

function settle(model: Model, bet: Bet, payout: bigint, { stake, cashStake } = bet): void {
  const bonusPayout = (payout * (stake - cashStake)) / stake;
  bet.status = "settled";
  bet.settledAt = model.now;
  bet.payout = payout;
  bet.cashPayout = payout - bonusPayout;
  pay(bet, bet.cashPayout, bonusPayout);
}

/** A free spin comes back as its stake in bonus money. */
function refund(bet: Bet): void {
  bet.status = "refunded";
  pay(bet, bet.cashStake, bet.stake - bet.cashStake);
}

/** Bonus money that has been spent comes out of cash. */
function reverse(bet: Bet): void {
  const bonusPayout = isBonusRunning(bet) ? bet.payout - bet.cashPayout : 0n;
  const fromBonus = least(bonusPayout, bet.member.bonus);
  pay(bet, -bet.cashPayout - (bonusPayout - fromBonus), -fromBonus);
  bet.member.worth += bet.jackpot?.tax ?? 0n;
  bet.wasReversed = true;
  Object.assign(bet, { status: "open", settledAt: undefined, payout: 0n, cashPayout: 0n });
}

/** The share of a bonus that has ended is forfeited. */
function pay(bet: Bet, cash: bigint, bonus: bigint): void {
  bet.member.worth += cash;
  if (isBonusRunning(bet)) bet.member.bonus += bonus;
}

function isBonusRunning({ member, bonus }: Bet): boolean {
  return bonus !== undefined && bonus === runningBonusOf(member);
}
