import type { Floats } from "../../fairness.ts";
import {
  atOdds,
  byEnumeration,
  STAKE_BACK,
  type TableMaths,
  takeOne,
} from "../../tables/table-maths.ts";

export type Side = "dragon" | "tiger";
export type Duel = Record<Side, string>;
export type DuelWinner = Side | "tie";

const DECKS = 8;
const RANKS = "A23456789TJQK";
const DECK = [..."SHDC"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

export const dragonTigerOdds: Record<string, number> = { dragon: 1, tiger: 1, tie: 11 };

/** Of the 415 cards left after the Dragon's, 31 have its rank. The rest are higher or lower alike. */
const WAYS: Record<DuelWinner, bigint> = { dragon: 192n, tiger: 192n, tie: 31n };

export function duelWinnerOf({ dragon, tiger }: Duel): DuelWinner {
  const lead = RANKS.indexOf(dragon.charAt(0)) - RANKS.indexOf(tiger.charAt(0));
  if (lead === 0) return "tie";
  return lead > 0 ? "dragon" : "tiger";
}

function paysOn({ spot }: { spot: string }, winner: DuelWinner): number {
  if (spot === winner) return atOdds(dragonTigerOdds[spot] ?? 0);
  return winner === "tie" ? STAKE_BACK / 2 : 0;
}

function dealDuel(floats: Floats): Duel {
  const shoe = Array.from({ length: DECKS }, () => DECK).flat();
  return { dragon: takeOne(shoe, floats), tiger: takeOne(shoe, floats) };
}

export const dragonTiger: TableMaths<Duel> = {
  spots: Object.keys(dragonTigerOdds),
  draw: dealDuel,
  pays: (chip, duel) => paysOn(chip, duelWinnerOf(duel)),
  ...byEnumeration(
    (Object.keys(WAYS) as DuelWinner[]).map((result) => ({ result, ways: WAYS[result] })),
    paysOn,
  ),
};
