import type { Floats } from "../fairness.ts";
import type { Money } from "../money.ts";
import type { Fraction } from "./fraction.ts";
import type { Picture } from "./picture.ts";

/** A game's first entry in the catalogue. From then on the catalogue decides limits and order. */
export interface Listing {
  name: string;
  studio: "EH_ORIGINALS" | "EH_LANTERN" | "EH_AMIHAN" | "EH_GILDED" | "EH_YELLOWBELL";
  gameType: "RNG" | "FISH" | "LIVE" | "BINGO";
  classify: string;
  paylines?: number;
  minStake: string;
  maxStake: string;
  hot?: boolean;
}

export interface PlayedRound<Bet = unknown, Outcome = unknown> {
  stake: Money;
  bet: Bet;
  outcome: Outcome;
}

export interface Replay {
  outcome: unknown;
  payout: Money;
  /** The pool comes on top of `payout`. Seeds prove the win, but not the pool's size. */
  winsJackpot?: boolean;
}

/** One version of a game's rules. Once released, it never changes. */
export interface Maths<Bet = unknown, Drawn = unknown, Outcome = unknown> {
  draw(floats: Floats): Drawn;
  /** What a round should have come to. Of its outcome, this reads only the player's moves. */
  replay(drawn: Drawn, round: PlayedRound<Bet, Outcome>): Replay;
  /** The return of each bet or way to play. */
  returns(): Fraction[];
  /** A finished round as staff see it. */
  picture(round: PlayedRound<Bet, Outcome>): Picture[];
}

export interface Game<Version extends Maths = Maths> {
  listing: Listing;
  /** From version 1 on. To change a game, append a version. */
  versions: readonly Version[];
}

export function versionOf<Version extends Maths>(
  { listing, versions }: Game<Version>,
  version = versions.length,
): Version {
  const maths = versions[version - 1];
  if (!maths) throw new Error(`${listing.name} has no maths version ${version}`);
  return maths;
}

/** Makes a game of each entry, for those that share an engine. */
export function forEachGame<Id extends string, Entry, Made>(
  entries: Record<Id, Entry>,
  make: (entry: Entry, gameId: Id) => Made,
): Record<Id, Made> {
  const gameIds = Object.keys(entries) as Id[];
  const made = gameIds.map((gameId) => [gameId, make(entries[gameId], gameId)]);
  return Object.fromEntries(made) as Record<Id, Made>;
}
