import type { Bet } from "./bets.ts";
import type { Model } from "./model.ts";
import { atRate, pesos, sum, wholeCentavos } from "./money.ts";

const BASE = pesos(5_000);
const POOL_RATE = 150;
const TAX_RATE = 2_000;

/** Every stake has fed the pool, voided ones too. A win that is voided gives back what it took. */
function poolOf({ bets }: Model): bigint {
  const spins = bets.filter(({ gameId }) => gameId === "diamond-row");
  const standing = spins.filter(({ status }) => status === "settled");
  const taken = sum(standing, ({ jackpot }) => jackpot?.fromPool ?? 0n);
  return sum(spins, ({ stake }) => atRate(stake, POOL_RATE)) - taken;
}

/** Gives the prize. Tax is taken from the share of it that is paid as cash. */
export function winJackpot(model: Model, bet: Bet): bigint {
  const fromPool = poolOf(model);
  const prize = BASE + fromPool;
  const tax = wholeCentavos(atRate((prize * bet.cashStake) / bet.stake, TAX_RATE));
  bet.jackpot = { fromPool, tax };
  bet.member.worth -= tax;
  return prize;
}
