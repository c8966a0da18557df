import { botMove } from "#maths/games/tongits/bot";
import { byRank } from "#maths/games/tongits/melds";
import { defaultMove, findIllegal, type Move } from "#maths/games/tongits/moves";
import { billsOf, dividePayments, MOST_STAKES } from "#maths/games/tongits/payments";
import {
  deal,
  makeMove,
  PLAYER_COUNT,
  playerAt,
  sightOf,
  type Tongits,
} from "#maths/games/tongits/play";
import { recordOf } from "#maths/games/tongits/record";
import { pesos, toDecimal } from "#maths/money";
import type { Division } from "#maths/poker/pots";
import { SECOND } from "#platform/clock";
import type { Refusal } from "#platform/refusal";
import type { HandKind, Play } from "../hand-kind.ts";
import { impossible, refuse } from "../refusals.ts";
import type { Deck } from "../sealed-deck.ts";
import {
  type HandRow,
  playerOf,
  type Seat,
  type StoredSetup,
  seatAt,
  type Table,
  type Terms,
} from "../store.ts";
import { antesOf, isPotAtStake, showTongits } from "./show.ts";

const SMALLEST_BUY_IN_STAKES = 20n;
const DEALER = 0;
const KEY_CARDS = 3;
const PAUSES = { bot: 1.1 * SECOND, result: 10 * SECOND };

/** A table's big blind is the stake, and its small blind the ante. */
export const tongits: HandKind<Move> = {
  practice: {
    kind: "tongits",
    name: "Practice",
    seatCount: PLAYER_COUNT,
    smallBlind: pesos("2"),
    bigBlind: pesos("2"),
    minBuyIn: pesos("40"),
    maxBuyIn: pesos("200"),
    rakeBasisPoints: 0,
    rakeCap: 0n,
    turnSeconds: 60,
    isOpen: true,
  },
  fewestPlayers: PLAYER_COUNT,
  checkTerms,
  chipsToPlay: ({ bigBlind, smallBlind }) => bigBlind * BigInt(MOST_STAKES) + smallBlind,
  setUp,
  resume,
};

function checkTerms({ seatCount, smallBlind, bigBlind, minBuyIn }: Terms): Refusal | undefined {
  if (seatCount !== PLAYER_COUNT) return impossible("seatCount", "Tongits has three seats.");
  if (smallBlind > bigBlind)
    return impossible("smallBlind", "The ante cannot be more than the stake.");
  if (minBuyIn >= bigBlind * SMALLEST_BUY_IN_STAKES) return undefined;
  const problem = `The smallest buy-in must be at least ${SMALLEST_BUY_IN_STAKES} stakes.`;
  return impossible("minBuyIn", problem);
}

/** The last winner deals. Every seat plays, so a seat's place among them is its position. */
function setUp({ smallBlind, bigBlind, lastWinnerPosition }: Table, ready: Seat[]): StoredSetup {
  const seats = [...ready.slice(lastWinnerPosition), ...ready.slice(0, lastWinnerPosition)];
  return {
    smallBlind: toDecimal(smallBlind),
    bigBlind: toDecimal(bigBlind),
    antes: toDecimal(seats[DEALER]?.antes ?? 0n),
    players: seats.map(playerOf),
  };
}

function resume(hand: HandRow, moves: Move[], deck: Deck): Play<Move> {
  const cards = deck.cards.map(({ card }) => card);
  const game = deal(cards);
  for (const move of moves) makeMove(game, move);
  return {
    turn: game.ending ? null : game.turn,
    pause: game.ending ? PAUSES.result : PAUSES.bot,
    check: (place, move) => checkMove(game, place, move),
    defaultMoves: () => finishTurn(structuredClone(game)),
    botMove: (whim) => botMove(sightOf(game), whim),
    settle: (table) => settle(table, hand, game),
    show: (place) => ({ tongits: showTongits(hand, game, deck, place) }),
    record: () => recordOf(game, cards, moves),
    keyCards: (place) => byRank(playerAt(deal(cards), place).cards).slice(0, KEY_CARDS),
  };
}

function checkMove(game: Tongits, place: number, move: Move): Refusal | undefined {
  if (game.turn !== place) return refuse("poker_out_of_turn");
  const illegal = findIllegal(sightOf(game), move);
  if (!illegal) return undefined;
  return illegal === "not_allowed" ? refuse("poker_not_allowed") : refuse(`tongits_${illegal}`);
}

function finishTurn(game: Tongits): Move[] {
  const move = defaultMove(sightOf(game));
  if (move.kind !== "draw") return [move];
  makeMove(game, move);
  return [move, defaultMove(sightOf(game))];
}

function settle(table: Table, hand: HandRow, game: Tongits): Division {
  if (!game.ending) throw new Error(`The hand ${hand.id} is not over`);
  const { winner } = game.ending;
  const antes = antesOf(hand.setup);
  const takesPot = winner === DEALER && isPotAtStake(hand.setup);
  for (const seat of table.seats) seat.antes = takesPot ? 0n : antes;
  table.potHandId = takesPot ? null : (table.potHandId ?? hand.id);
  table.lastWinnerPosition = seatAt(table, hand, winner).position;

  const { rakeBasisPoints, rakeCap, bigBlind: stake } = table;
  const stakes = { rakeBasisPoints, rakeCap, stake, antesTaken: takesPot ? antes : 0n };
  return dividePayments(billsOf(game, game.ending), winner, stakes);
}
