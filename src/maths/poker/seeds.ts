import { floatsOf, hashSeed as sha256 } from "../fairness.ts";
import { CARDS } from "./deck.ts";

/** The seed is null until it is given, and stays so if it comes too late. */
export interface PlayerSeed {
  pledge: string;
  seed: string | null;
}

/** In the order of a hand's players. Null for one who pledged nothing. */
export type HandSeeds = (PlayerSeed | null)[];

/**
 * Every pledge is fixed before any seed is given. Otherwise whoever knows the deck could wait for
 * the others' seeds, and then try seeds of their own until the deal suited them.
 */
export function pledgeOf(deckHash: string, seed: string): string {
  return sha256(`${deckHash}:${seed}`);
}

export function pledgesOf(seeds: HandSeeds): (string | null)[] {
  return seeds.map((one) => one?.pledge ?? null);
}

/** The deck's places, in the order in which they are dealt. With no seed, that is their own order. */
export function dealingOrder(deckHash: string, seeds: HandSeeds): number[] {
  const left = CARDS.map((_, place) => place);
  const given = seeds.flatMap((one) => one?.seed ?? []);
  if (given.length === 0) return left;
  const nextFloat = floatsOf({ serverSeed: deckHash, clientSeed: given.join(","), nonce: 0 });
  return CARDS.flatMap(() => left.splice(Math.floor(nextFloat() * left.length), 1));
}
