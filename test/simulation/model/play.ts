import type { Bet } from "./bets.ts";
import { levelBefore, rewardInviter, rewardLevels } from "./club.ts";
import type { Member } from "./member.ts";
import { type Model, ownedBy } from "./model.ts";
import { divideByStake, least, pesos, sizeOf, sum } from "./money.ts";
import { isOnBreak } from "./protection.ts";
import { addTurnover } from "./rewards.ts";
import { GROUP_OF_GAME, type Group, isBetweenPlayers, rebateRateOf } from "./settings.ts";
import { riskedOn } from "./staked-once.ts";
import { type Share, sharesOf } from "./teams.ts";

interface Figures {
  validBets: bigint;
  /** Towards a bonus, before its weights. */
  turnover: bigint;
  cashLoss: bigint;
}

/** A settled bet or a hand of poker: the rates of its moment, and what it has counted for. */
export interface Play {
  member: Member;
  group: Group;
  placedAt: number;
  settledAt: number;
  vipRate: number;
  shares: Share[];
  counted: Figures;
}

/** A change in what some play counts for. It belongs to the period in which it was made. */
export interface Posting extends Figures {
  member: Member;
  play: Play;
  at: number;
}

const NOTHING: Figures = { validBets: 0n, turnover: 0n, cashLoss: 0n };

/** Counts bets that have just settled or been reversed, and again those that share their rounds. */
export function countPlay(model: Model, bets: Bet[]): void {
  const affected = new Set(bets.flatMap((bet) => betsBeside(model, bet)).concat(bets));
  // What had settled before is brought up to date first, since it decides the VIP level.
  const isNew = ({ play }: Bet) => Number(!play);
  for (const bet of [...affected].sort((first, second) => isNew(first) - isNew(second))) {
    const { member, gameId, placedAt, uplines, bonus, status } = bet;
    if (isBetweenPlayers(gameId)) continue;
    bet.play ??= newPlay(model, { member, group: GROUP_OF_GAME[gameId], placedAt }, uplines);
    const change = post(model, bet.play, status === "settled" ? figuresOf(model, bet) : NOTHING);
    if (bonus) addTurnover(bonus, bet.play.group, change.turnover);
    if (status !== "settled") bet.play = undefined;
  }
  const counted = bets.filter(({ gameId }) => !isBetweenPlayers(gameId));
  for (const member of new Set(counted.map((bet) => bet.member))) rewardProgress(model, member);
}

/** In poker the rake is all that counts, as each hand ends. */
export function countRake(model: Model, member: Member, uplines: Member[], rake: bigint): void {
  const play = newPlay(model, { member, group: "poker", placedAt: model.now }, uplines);
  post(model, play, { validBets: rake, turnover: 0n, cashLoss: rake });
  if (rake > 0n) rewardProgress(model, member);
}

function rewardProgress(model: Model, member: Member): void {
  rewardLevels(model, member);
  rewardInviter(model, member);
}

function newPlay(
  model: Model,
  facts: Pick<Play, "member" | "group" | "placedAt">,
  uplines: Member[],
): Play {
  const { member, group } = facts;
  return {
    ...facts,
    settledAt: model.now,
    vipRate: rebateRateOf(levelBefore(model, member), group),
    shares: isOnBreak(model, member) ? [] : sharesOf(uplines, group),
    counted: NOTHING,
  };
}

function post(model: Model, play: Play, figures: Figures): Figures {
  const change = {
    validBets: figures.validBets - play.counted.validBets,
    turnover: figures.turnover - play.counted.turnover,
    cashLoss: figures.cashLoss - play.counted.cashLoss,
  };
  play.counted = figures;
  model.postings.push({ ...change, member: play.member, play, at: model.now });
  return change;
}

/** The member's settled bets on the same shared round. */
function betsBeside(model: Model, { member, gameId, sharedRound }: Bet): Bet[] {
  if (sharedRound === undefined) return [];
  return ownedBy(model.bets, member).filter(
    (bet) => bet.gameId === gameId && bet.sharedRound === sharedRound && bet.status === "settled",
  );
}

function figuresOf(model: Model, bet: Bet): Figures {
  const { stake, cashStake, cashPayout } = bet;
  const risked = riskOf(model, bet);
  return {
    validBets: stake === 0n ? 0n : (risked * cashStake) / stake,
    turnover: feedsBonus(bet) ? risked : 0n,
    cashLoss: cashStake - cashPayout,
  };
}

/** How much of a stake was really at risk. A slot that pays its stake back is no push. */
function riskOf(model: Model, bet: Bet): bigint {
  const together = betsBeside(model, bet);
  if (together.length === 0) return bet.payout === bet.stake && !isSpin(bet) ? 0n : bet.stake;
  const stakes = sum(together, ({ stake }) => stake);
  const payouts = sum(together, ({ payout }) => payout);
  const net = least(sum(together, riskedOn), least(stakes, sizeOf(payouts - stakes)));
  const risks = together.map((one) => ({ stake: riskedOn(one) }));
  return net === 0n ? 0n : (divideByStake(net, risks)[together.indexOf(bet)] ?? 0n);
}

/** Where odds are not stated, a small win shows that they were short. */
function feedsBonus(bet: Bet): boolean {
  const { stake, payout, bonus, sharedRound } = bet;
  const isSmallWin = !isSpin(bet) && !sharedRound && payout > stake && payout * 2n < stake * 3n;
  const isTooLarge = !bonus?.terms || stake > pesos(bonus.terms.maxStake);
  return !bet.isFree && !bet.hasShortOdds && !isSmallWin && !isTooLarge;
}

function isSpin({ gameId }: Bet): boolean {
  return GROUP_OF_GAME[gameId] === "slots";
}
