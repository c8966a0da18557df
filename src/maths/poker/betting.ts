import { sumOf } from "../money.ts";

export const STREETS = ["preflop", "flop", "turn", "river"] as const;
export const MOVE_KINDS = ["fold", "check", "call", "raise"] as const;
export const DEED_KINDS = ["smallBlind", "bigBlind", "bet", ...MOVE_KINDS] as const;

export type Street = (typeof STREETS)[number];

export const BOARD_SIZES: Record<Street, number> = { preflop: 0, flop: 3, turn: 4, river: 5 };

/** The first bet of a street is a raise from nothing. `to` is the player's whole bet on the street. */
export type Move = { kind: "fold" | "check" | "call" } | { kind: "raise"; to: bigint };

export interface Setup {
  smallBlind: bigint;
  bigBlind: bigint;
  /** Its seat is empty, so the first player is the big blind. */
  isSmallBlindDead?: boolean;
  /** Clockwise from the left of the button, which is therefore last. */
  players: { stack: bigint; owesBlind: boolean }[];
}

export interface Player {
  stack: bigint;
  /** On this street. */
  bet: bigint;
  /** In the whole hand, this street included. */
  paid: bigint;
  isFolded: boolean;
  /** The bet to match when the player last acted on this street. */
  actedAt: bigint | null;
}

/** A line of the hand's history. A bet or raise names its total, and the others what they add. */
interface Deed {
  player: number;
  street: Street;
  kind: (typeof DEED_KINDS)[number];
  amount: bigint;
  isAllIn: boolean;
}

export interface Betting {
  bigBlind: bigint;
  players: Player[];
  street: Street;
  toMatch: bigint;
  smallestRaise: bigint;
  /** Null once the betting is over. */
  turn: number | null;
  deeds: Deed[];
}

export interface Choices {
  /** Zero when the player may check. */
  toCall: bigint;
  raise: { min: bigint; max: bigint } | null;
}

export type Illegal = "out_of_turn" | "not_allowed" | "raise_too_small" | "raise_too_large";

export function startBetting({ smallBlind, bigBlind, isSmallBlindDead, players }: Setup): Betting {
  const betting: Betting = {
    bigBlind,
    players: players.map(({ stack }) => ({
      stack,
      bet: 0n,
      paid: 0n,
      isFolded: false,
      actedAt: null,
    })),
    street: "preflop",
    toMatch: bigBlind,
    smallestRaise: bigBlind,
    turn: null,
    deeds: [],
  };
  // Between two players, the button posts the small blind.
  const [small, big] = players.length === 2 || isSmallBlindDead ? [1, 0] : [0, 1];
  if (!isSmallBlindDead && !players[small]?.owesBlind)
    pay(betting, small, "smallBlind", smallBlind);
  for (const [index, { owesBlind }] of players.entries()) {
    if (index === big || owesBlind) pay(betting, index, "bigBlind", bigBlind);
  }
  passTurn(betting, big);
  return betting;
}

export function choicesOf(betting: Betting, index: number): Choices {
  const { toMatch, smallestRaise } = betting;
  const { stack, bet, actedAt } = playerAt(betting, index);
  const max = stack + bet;
  // An all-in for less than a full raise does not reopen the betting to those who have acted.
  const isReopened = actedAt === null || toMatch - actedAt >= smallestRaise;
  const canBeCalled = rivalsOf(betting, index).some((rival) => rival.stack + rival.bet > toMatch);
  const mayRaise = isReopened && canBeCalled && max > toMatch;
  return {
    toCall: least(toMatch - bet, stack),
    raise: mayRaise ? { min: least(toMatch + smallestRaise, max), max } : null,
  };
}

export function findIllegal(betting: Betting, index: number, move: Move): Illegal | undefined {
  if (betting.turn !== index) return "out_of_turn";
  const { toCall, raise } = choicesOf(betting, index);
  if (move.kind !== "raise") {
    return (move.kind === "check") === (toCall === 0n) ? undefined : "not_allowed";
  }
  if (!raise) return "not_allowed";
  if (move.to < raise.min) return "raise_too_small";
  return move.to > raise.max ? "raise_too_large" : undefined;
}

/** Makes the move for the player whose turn it is, changing `betting`. An illegal one is a bug. */
export function makeMove(betting: Betting, move: Move): void {
  const index = betting.turn ?? -1;
  const illegal = findIllegal(betting, index, move);
  if (illegal) throw new Error(`The move ${move.kind} is illegal: ${illegal}`);
  const player = playerAt(betting, index);
  if (move.kind === "raise") {
    const size = move.to - betting.toMatch;
    pay(betting, index, betting.toMatch === 0n ? "bet" : "raise", move.to - player.bet);
    betting.smallestRaise = greatest(size, betting.smallestRaise);
    betting.toMatch = move.to;
  } else {
    player.isFolded = move.kind === "fold";
    pay(betting, index, move.kind, move.kind === "call" ? betting.toMatch - player.bet : 0n);
  }
  player.actedAt = betting.toMatch;
  passTurn(betting, index);
}

/** What is done for a player who does not move in time. */
export function defaultMove({ toCall }: Choices): Move {
  return { kind: toCall === 0n ? "check" : "fold" };
}

export function isShowdown({ turn, players }: Betting): boolean {
  return turn === null && players.filter((player) => !player.isFolded).length > 1;
}

export function potOf({ players }: Betting): bigint {
  return sumOf(players.map((player) => player.paid));
}

export function playerAt({ players }: Betting, index: number): Player {
  const player = players[index];
  if (!player) throw new Error(`The hand has no player ${index}`);
  return player;
}

export function least(first: bigint, second: bigint): bigint {
  return first < second ? first : second;
}

export function greatest(first: bigint, second: bigint): bigint {
  return first > second ? first : second;
}

function pay(betting: Betting, index: number, kind: Deed["kind"], asked: bigint): void {
  const player = playerAt(betting, index);
  const paid = least(asked, player.stack);
  player.stack -= paid;
  player.bet += paid;
  player.paid += paid;
  const amount = kind === "raise" ? player.bet : paid;
  const { street } = betting;
  betting.deeds.push({ player: index, street, kind, amount, isAllIn: player.stack === 0n });
}

function rivalsOf({ players }: Betting, index: number): Player[] {
  return players.filter((player, other) => other !== index && !player.isFolded);
}

function mustAct(betting: Betting, index: number): boolean {
  const { isFolded, stack, bet, actedAt } = playerAt(betting, index);
  if (isFolded || stack === 0n) return false;
  const rivals = rivalsOf(betting, index);
  if (rivals.every((rival) => rival.stack === 0n)) return rivals.some((rival) => rival.bet > bet);
  return actedAt === null || bet < betting.toMatch;
}

/** With everyone all-in, no street has a turn, so this runs the board out. */
function passTurn(betting: Betting, from: number): void {
  const { players } = betting;
  const clockwise = players.map((_, step) => (from + 1 + step) % players.length);
  betting.turn = clockwise.find((index) => mustAct(betting, index)) ?? null;
  const street = STREETS[STREETS.indexOf(betting.street) + 1];
  if (!street || !isShowdown(betting)) return;

  betting.street = street;
  betting.toMatch = 0n;
  betting.smallestRaise = betting.bigBlind;
  for (const player of players) {
    player.bet = 0n;
    player.actedAt = null;
  }
  passTurn(betting, -1);
}
