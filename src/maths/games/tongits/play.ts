import { arrange, byRank, isFourOfAKind, without } from "./melds.ts";
import { cardsOf, findIllegal, type Move, type Phase, type Sight } from "./moves.ts";

export const PLAYER_COUNT = 3;
/** Thirteen for the dealer, and twelve for each of the others. */
export const DEALT_COUNT = 37;
export const ENDINGS = ["tongits", "stock", "draw", "challenge"] as const;

export interface Player {
  cards: string[];
  /** What the player has put on the table, in any meld. */
  laid: string[];
  answer: "fold" | "challenge" | null;
}

export interface Meld {
  owner: number;
  cards: string[];
  /** A four of a kind from the hand lies face down. */
  isSecret: boolean;
  /** Somebody has added to it since its owner's last turn. */
  isAddedTo: boolean;
}

/** A line of the hand's history. */
interface Deed {
  player: number;
  kind: Move["kind"];
  cards: string[];
  /** Only its player saw the cards. */
  isSecret: boolean;
}

export interface Ending {
  /** `draw` is a call that nobody challenged, and `challenge` one that somebody did. */
  how: (typeof ENDINGS)[number];
  winner: number;
}

export interface Tongits {
  /** The dealer first, and then in the order of play. */
  players: Player[];
  melds: Meld[];
  stock: string[];
  discards: string[];
  turn: number;
  phase: Phase;
  caller: number | null;
  deeds: Deed[];
  ending: Ending | null;
}

/** Cards go round from the dealer, who so gets the odd one, and starts without a draw. */
export function deal(deck: string[]): Tongits {
  const dealt = deck.slice(0, DEALT_COUNT);
  return {
    players: Array.from({ length: PLAYER_COUNT }, (_, place) => ({
      cards: dealt.filter((__, index) => index % PLAYER_COUNT === place),
      laid: [],
      answer: null,
    })),
    melds: [],
    stock: deck.slice(DEALT_COUNT),
    discards: [],
    turn: 0,
    phase: "play",
    caller: null,
    deeds: [],
    ending: null,
  };
}

export function playerAt({ players }: Tongits, place: number): Player {
  const player = players[place];
  if (!player) throw new Error(`The hand has no player ${place}`);
  return player;
}

function meldsOf({ melds }: Tongits, place: number): Meld[] {
  return melds.filter(({ owner }) => owner === place);
}

export function hasMeld(game: Tongits, place: number): boolean {
  return meldsOf(game, place).length > 0;
}

export function countOf(game: Tongits, place: number): number {
  return arrange(playerAt(game, place).cards).count;
}

export function sightOf(game: Tongits): Sight {
  const { cards } = playerAt(game, game.turn);
  return {
    phase: game.phase,
    cards,
    melds: game.melds.map((meld) => ({ cards: meld.isSecret ? [] : meld.cards })),
    discards: game.discards,
    stock: game.stock.length,
    mayCall: meldsOf(game, game.turn).some(({ isSecret, isAddedTo }) => !isSecret && !isAddedTo),
  };
}

export function isLegal(game: Tongits, move: Move): boolean {
  return game.ending === null && findIllegal(sightOf(game), move) === undefined;
}

/** Makes the move for the player whose turn it is, changing `game`. An illegal one is a bug. */
export function makeMove(game: Tongits, move: Move): void {
  if (!isLegal(game, move)) throw new Error(`The move ${move.kind} is illegal`);
  const player = playerAt(game, game.turn);
  const { kind } = move;
  const cards = takeCardsFor(game, move);
  const isSecret = kind === "draw" || (kind === "meld" && isFourOfAKind(cards));
  game.deeds.push({ player: game.turn, kind, cards, isSecret });
  player.cards = kind === "draw" ? [...player.cards, ...cards] : without(player.cards, cards);

  if (kind === "take" || kind === "meld") {
    game.melds.push({ owner: game.turn, cards, isSecret, isAddedTo: false });
  }
  if (move.kind === "layOff") layOff(game, move.meld, cards);
  if (kind === "discard") game.discards.push(...cards);
  else if (kind !== "draw") player.laid.push(...cards);
  carryOn(game, kind);
}

function takeCardsFor({ stock, discards }: Tongits, move: Move): string[] {
  if (move.kind === "draw") return stock.splice(0, 1);
  return byRank([...cardsOf(move), ...(move.kind === "take" ? discards.splice(-1) : [])]);
}

function layOff(game: Tongits, index: number, cards: string[]): void {
  const meld = game.melds[index];
  if (!meld) throw new Error(`The hand has no meld ${index}`);
  meld.cards = byRank([...meld.cards, ...cards]);
  // One's own lay-off is forgotten with the rest when one's turn ends.
  meld.isAddedTo = true;
}

function carryOn(game: Tongits, kind: Move["kind"]): void {
  const player = playerAt(game, game.turn);
  if (player.cards.length === 0) {
    game.ending = { how: "tongits", winner: game.turn };
  } else if (kind === "discard") {
    endTurn(game);
  } else if (kind === "callDraw") {
    game.caller = game.turn;
    askNext(game, game.turn);
  } else if (kind === "fold" || kind === "challenge") {
    player.answer = kind;
    askNext(game, game.caller ?? game.turn);
  } else {
    game.phase = "play";
  }
}

function placesFrom(first: number): number[] {
  return Array.from({ length: PLAYER_COUNT }, (_, step) => (first + step) % PLAYER_COUNT);
}

/** A tie goes to whoever comes first in `places`. */
function lowestOf(game: Tongits, places: number[]): number {
  return places.reduce((best, next) => (countOf(game, next) < countOf(game, best) ? next : best));
}

function endTurn(game: Tongits): void {
  for (const meld of meldsOf(game, game.turn)) meld.isAddedTo = false;
  if (game.stock.length > 0) {
    game.turn = (game.turn + 1) % PLAYER_COUNT;
    game.phase = "draw";
    return;
  }
  const everyone = placesFrom(game.turn);
  const unburned = everyone.filter((place) => hasMeld(game, place));
  game.ending = { how: "stock", winner: lowestOf(game, unburned.length > 0 ? unburned : everyone) };
}

/** A player with no meld is burned, and so is not asked. */
function askNext(game: Tongits, caller: number): void {
  const others = placesFrom(caller).slice(1);
  const answerOf = (place: number): Player["answer"] => playerAt(game, place).answer;
  const next = others.find((place) => hasMeld(game, place) && answerOf(place) === null);
  if (next !== undefined) {
    game.turn = next;
    game.phase = "answer";
    return;
  }
  const challengers = others.filter((place) => answerOf(place) === "challenge");
  const how = challengers.length > 0 ? "challenge" : "draw";
  game.ending = { how, winner: lowestOf(game, [...challengers, caller]) };
}
