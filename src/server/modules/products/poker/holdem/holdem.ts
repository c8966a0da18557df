import { CENTAVO, pesos, toDecimal } from "#maths/money";
import {
  type Betting,
  choicesOf,
  defaultMove,
  findIllegal,
  isShowdown,
  type Move,
  makeMove,
  potOf,
  startBetting,
} from "#maths/poker/betting";
import { dividePots } from "#maths/poker/pots";
import { SECOND } from "#platform/clock";
import type { Refusal } from "#platform/refusal";
import type { HandKind, Play } from "../hand-kind.ts";
import { impossible, refuse } from "../refusals.ts";
import type { Deck } from "../sealed-deck.ts";
import type { HandRow, HoldemMove, StoredSetup, Terms } from "../store.ts";
import { botMove } from "./bot.ts";
import { strengthOf } from "./evaluate.ts";
import { setUp } from "./set-up.ts";
import { boardOf, holeCards, seenCards, showChoices, showHoldem } from "./show.ts";

const SMALLEST_BUY_IN_BLINDS = 10n;

const PAUSES = {
  bot: 0.9 * SECOND,
  botsAlone: 0.35 * SECOND,
  afterFold: 2.5 * SECOND,
  afterShowdown: 6.5 * SECOND,
};

export const holdem: HandKind<HoldemMove> = {
  practice: {
    kind: "holdem",
    name: "Practice",
    seatCount: 6,
    smallBlind: pesos("1"),
    bigBlind: pesos("2"),
    minBuyIn: pesos("40"),
    maxBuyIn: pesos("200"),
    rakeBasisPoints: 0,
    rakeCap: 0n,
    turnSeconds: 30,
    isOpen: true,
  },
  fewestPlayers: 2,
  checkTerms,
  chipsToPlay: () => CENTAVO,
  setUp,
  resume,
};

function checkTerms({ smallBlind, bigBlind, minBuyIn }: Terms): Refusal | undefined {
  if (bigBlind < smallBlind) {
    return impossible("bigBlind", "The big blind cannot be less than the small blind.");
  }
  if (minBuyIn >= bigBlind * SMALLEST_BUY_IN_BLINDS) return undefined;
  const problem = `The smallest buy-in must be at least ${SMALLEST_BUY_IN_BLINDS} big blinds.`;
  return impossible("minBuyIn", problem);
}

function resume(hand: HandRow, moves: HoldemMove[], deck: Deck): Play<HoldemMove> {
  const betting = bettingOf(hand.setup, moves);
  const inTurn = betting.turn ?? -1;
  const board = boardOf(deck, betting);
  const cardsOf = (place: number): string[] => holeCards(deck, betting, place);
  return {
    turn: betting.turn,
    pause: pauseOf(hand.setup, betting),
    check: (place, move) => checkMove(betting, place, moveOf(move)),
    defaultMoves: () => [storedMove(defaultMove(choicesOf(betting, inTurn)))],
    botMove(whim) {
      const known = { cards: cardsOf(inTurn), board, pot: potOf(betting) };
      return storedMove(botMove({ ...known, choices: choicesOf(betting, inTurn) }, whim));
    },
    settle(table) {
      const strengths = betting.players.map((_, place) =>
        isShowdown(betting) ? strengthOf([...cardsOf(place), ...board]) : 0,
      );
      return dividePots(betting, strengths, table);
    },
    show: (place) => ({
      hand: showHoldem(hand, betting, deck, place),
      choices: hand.result ? null : showChoices(betting, place),
    }),
    record: (place) => ({ kind: "holdem", board, holeCards: seenCards(deck, betting, place) }),
    keyCards: cardsOf,
  };
}

function bettingOf(setup: StoredSetup, moves: HoldemMove[]): Betting {
  const betting = startBetting({
    smallBlind: pesos(setup.smallBlind),
    bigBlind: pesos(setup.bigBlind),
    isSmallBlindDead: setup.isSmallBlindDead,
    players: setup.players.map(({ stack, owesBlind }) => ({ stack: pesos(stack), owesBlind })),
  });
  for (const move of moves) makeMove(betting, moveOf(move));
  return betting;
}

function moveOf({ kind, to = "0" }: HoldemMove): Move {
  return kind === "raise" ? { kind, to: pesos(to) } : { kind };
}

function storedMove(move: Move): HoldemMove {
  return move.kind === "raise" ? { kind: move.kind, to: toDecimal(move.to) } : move;
}

function pauseOf({ players }: StoredSetup, betting: Betting): number {
  if (betting.turn === null) return isShowdown(betting) ? PAUSES.afterShowdown : PAUSES.afterFold;
  const isWatched = players.some(
    ({ memberId }, place) => memberId && !betting.players[place]?.isFolded,
  );
  return isWatched ? PAUSES.bot : PAUSES.botsAlone;
}

function checkMove(betting: Betting, place: number, move: Move): Refusal | undefined {
  const illegal = findIllegal(betting, place, move);
  if (!illegal) return undefined;
  if (illegal === "out_of_turn" || illegal === "not_allowed") return refuse(`poker_${illegal}`);
  const { min = 0n, max = 0n } = choicesOf(betting, place).raise ?? {};
  return refuse(`poker_${illegal}`, { limit: illegal === "raise_too_small" ? min : max });
}
