import type { DealtHand } from "#contract/dealt-hand";
import type { TableView } from "#contract/poker";

export function dealtHandOf({
  hand,
  tongits,
}: Pick<TableView, "hand" | "tongits">): DealtHand | null {
  return hand ?? tongits;
}

export function ownPlaceIn(hand: DealtHand | null): number {
  return hand?.players.findIndex(({ isMe }) => isMe) ?? -1;
}

export function isPlayingIn(hand: DealtHand | null): boolean {
  return ownPlaceIn(hand) >= 0 && hand?.result === null;
}
