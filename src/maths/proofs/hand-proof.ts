import { replayRecord, type TongitsRecord } from "../games/tongits/record.ts";
import {
  boardPlaces,
  CARDS,
  commitmentOf,
  deckHashOf,
  holePlaces,
  type Opening,
} from "../poker/deck.ts";
import { dealingOrder, type HandSeeds, pledgeOf, pledgesOf } from "../poker/seeds.ts";
import type { Finding } from "./findings.ts";

/** What one player saw of a hand of Hold'em. */
interface HoldemRecord {
  kind: "holdem";
  board: string[];
  /** Clockwise from the left of the button. Cards that were not shown are null. */
  holeCards: (string[] | null)[];
}

export type PlayRecord = HoldemRecord | TongitsRecord;

/** What a browser wrote down before it gave its seed. The server never supplies this. */
interface OwnNote {
  seed: string;
  /** Among the hand's players: the one whose cards this player was shown. */
  place: number;
  pledges: (string | null)[];
}

/** All that is needed to check a hand with no server. It is plain JSON. */
export interface HandProof {
  kind: "hand";
  handId: string;
  deckHash: string;
  commitments: string[];
  openings: Opening[];
  seeds: HandSeeds;
  play: PlayRecord;
  ownNote?: OwnNote | undefined;
}

/**
 * - deck: the 52 commitments make the deck's hash.
 * - seeds: each seed is the one that was pledged for this deck.
 * - cards: each card that was seen is the one committed to at the place that the seeds chose.
 * - play: in Tongits, every move was legal, and the payments follow from them.
 * - pledges: nobody's pledge or turn changed after this player gave their seed, and this player
 *   was dealt the cards of the place that holds their pledge.
 * - ownSeed: this player's seed is among those used.
 */
export type HandClaim = "deck" | "seeds" | "cards" | "play" | "pledges" | "ownSeed";

/** Each card that was seen, by how many were dealt before it. */
export function seenCardsOf(play: PlayRecord): Map<number, string> {
  if (play.kind === "tongits") return new Map(play.cards.entries());
  const { board, holeCards } = play;
  const lay = (cards: string[], turns: number[]): [number, string][] =>
    cards.map((card, index) => [turns[index] ?? -1, card]);
  const playerCount = holeCards.length;
  return new Map([
    ...holeCards.flatMap((cards, player) => lay(cards ?? [], holePlaces(player, playerCount))),
    ...lay(board, boardPlaces(board.length, playerCount)),
  ]);
}

export function checkHandProof(proof: HandProof): Finding<HandClaim>[] {
  const { deckHash, commitments, seeds } = proof;
  const isWhole = commitments.length === CARDS.length;
  const arePledged = seeds.every(
    (one) => !one?.seed || pledgeOf(deckHash, one.seed) === one.pledge,
  );
  return [
    { claim: "deck", holds: isWhole && deckHashOf(commitments) === deckHash },
    { claim: "seeds", holds: arePledged },
    { claim: "cards", holds: areCardsCommitted(proof) },
    ...checkPlay(proof.play),
    ...checkOwnNote(proof),
  ];
}

function areCardsCommitted({ deckHash, seeds, commitments, openings, play }: HandProof): boolean {
  const order = dealingOrder(deckHash, seeds);
  const seen = seenCardsOf(play);
  const isEachOnce = new Set(seen.values()).size === seen.size;
  const isEachCommitted = [...seen].every(([turn, card]) => {
    const place = order[turn] ?? -1;
    const salt = openings.find((opening) => opening.place === place)?.salt ?? "";
    return CARDS.includes(card) && commitmentOf({ place, card, salt }) === commitments[place];
  });
  return seen.size > 0 && isEachOnce && isEachCommitted;
}

function checkPlay(play: PlayRecord): Finding<HandClaim>[] {
  return play.kind === "tongits"
    ? [{ claim: "play", holds: replayRecord(play) !== undefined }]
    : [];
}

function checkOwnNote({ deckHash, ownNote, seeds }: HandProof): Finding<HandClaim>[] {
  if (!ownNote) return [];
  const isOwnPlace = seeds[ownNote.place]?.pledge === pledgeOf(deckHash, ownNote.seed);
  return [
    { claim: "pledges", holds: isOwnPlace && pledgesOf(seeds).join() === ownNote.pledges.join() },
    { claim: "ownSeed", holds: seeds.some((one) => one?.seed === ownNote.seed) },
  ];
}
