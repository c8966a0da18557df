import { arrange, byRank, isMeld } from "./melds.ts";

export const PHASES = ["draw", "play", "answer"] as const;

/** A turn starts with a draw, and goes on to play. After a call, each other player answers. */
export type Phase = (typeof PHASES)[number];

export type Move =
  | { kind: "draw" | "callDraw" | "fold" | "challenge" }
  /** For `take`, these are the player's own cards, which make a meld with the last discard. */
  | { kind: "take" | "meld"; cards: string[] }
  | { kind: "layOff"; meld: number; cards: string[] }
  | { kind: "discard"; card: string };

export const MOVE_KINDS = [
  "draw",
  "take",
  "meld",
  "layOff",
  "discard",
  "callDraw",
  "fold",
  "challenge",
] as const;

const PHASE_OF: Record<Move["kind"], Phase> = {
  draw: "draw",
  take: "draw",
  callDraw: "draw",
  meld: "play",
  layOff: "play",
  discard: "play",
  fold: "answer",
  challenge: "answer",
};

/** All that the player in turn knows, and so all that a bot or a screen goes by. */
export interface Sight {
  phase: Phase;
  cards: string[];
  /** A secret one shows no cards. */
  melds: { cards: string[] }[];
  discards: string[];
  stock: number;
  mayCall: boolean;
}

export type Illegal = "not_allowed" | "not_held" | "not_a_meld" | "does_not_fit" | "cannot_call";

/** The cards that a move takes from the player's hand. */
export function cardsOf(move: Move): string[] {
  if (move.kind === "discard") return [move.card];
  return move.kind === "take" || move.kind === "meld" || move.kind === "layOff" ? move.cards : [];
}

export function fits(meld: string[], cards: string[]): boolean {
  return meld.length > 0 && cards.length > 0 && isMeld([...meld, ...cards]);
}

export function findIllegal(sight: Sight, move: Move): Illegal | undefined {
  if (PHASE_OF[move.kind] !== sight.phase) return "not_allowed";
  const cards = cardsOf(move);
  const held = sight.cards.filter((card) => cards.includes(card));
  if (held.length !== cards.length) return "not_held";
  if (move.kind === "callDraw" && !sight.mayCall) return "cannot_call";
  if (move.kind === "meld" && !isMeld(cards)) return "not_a_meld";
  if (move.kind === "take" && !fits(sight.discards.slice(-1), cards)) return "not_a_meld";
  const isMisfit = move.kind === "layOff" && !fits(sight.melds[move.meld]?.cards ?? [], cards);
  return isMisfit ? "does_not_fit" : undefined;
}

/** What is done for a player who does not move in time. */
export function defaultMove({ phase, cards }: Sight): Move {
  if (phase !== "play") return { kind: phase === "draw" ? "draw" : "fold" };
  const card = arrange(cards).loose.at(-1) ?? byRank(cards).at(-1) ?? "";
  return { kind: "discard", card };
}
