import type { TableView } from "#contract/poker";
import type { Division } from "#maths/poker/pots";
import type { PlayRecord } from "#maths/proofs/hand-proof";
import type { Refusal } from "#platform/refusal";
import type { Deck } from "./sealed-deck.ts";
import type { AnyMove, HandRow, Seat, StoredSetup, Table, Terms } from "./store.ts";

/** All that differs between the games that a table can deal. */
export interface HandKind<Move extends AnyMove = AnyMove> {
  practice: Terms;
  fewestPlayers: number;
  /** Refuses terms that the game cannot be played on. */
  checkTerms(terms: Terms): Refusal | undefined;
  /** What a seat must hold, apart from its antes, to be dealt in. */
  chipsToPlay(terms: Terms): bigint;
  /** Puts the players in order, and moves the table's button on. */
  setUp(table: Table, ready: Seat[]): StoredSetup;
  /** A hand is stored as its setup and its moves, and any process picks it up by playing them again. */
  resume(hand: HandRow, moves: Move[], deck: Deck): Play<Move>;
}

/** The fields of a table's view that a kind of hand fills. */
export type Shown = Pick<TableView, "hand" | "choices" | "tongits">;

/** A hand as it stands. Players are counted by their place in its setup. */
export interface Play<Move extends AnyMove = AnyMove> {
  /** Null once it is over. */
  turn: number | null;
  /** How long a bot seems to think, or the result stays on show. */
  pause: number;
  check(place: number, move: Move): Refusal | undefined;
  /** Finishes the turn of a player who does not move. */
  defaultMoves(): Move[];
  /** `whim` is a random number from 0 to 1. */
  botMove(whim: number): Move;
  /** What each player pays and wins, once it is over. It also notes what the table carries on. */
  settle(table: Table): Division;
  /** The one place that decides who sees which card. Staff and watchers are place −1. */
  show(place: number): Partial<Shown>;
  /** What the player saw, for the proof. */
  record(place: number): PlayRecord;
  /** The few cards by which a player knows the hand in a list. */
  keyCards(place: number): string[];
}
