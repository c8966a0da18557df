import type { PokerHand, TableView } from "#contract/poker";

/** What every kind of hand has. */
export interface DealtHand extends Pick<PokerHand, "id" | "turn" | "step" | "result"> {
  players: Pick<PokerHand["players"][number], "position" | "name" | "isBot" | "isMe">[];
}

export function dealtHandOf({ hand }: Pick<TableView, "hand">): DealtHand | null {
  return hand;
}

export function ownPlaceIn(hand: DealtHand | null): number {
  return hand?.players.findIndex(({ isMe }) => isMe) ?? -1;
}

export function isPlayingIn(hand: DealtHand | null): boolean {
  return ownPlaceIn(hand) >= 0 && hand?.result === null;
}
