import { useEffect, useState } from "react";
import type { PokerHand } from "#contract/poker";

const STREET_PAUSE = 1_000;

/** When players are all-in the server runs the board out at once. This turns it a street at a time. */
export function useShownHand(hand: PokerHand | null): PokerHand | null {
  const [shown, setShown] = useState({ id: hand?.id, size: hand?.board.length ?? 0 });
  const dealt = hand?.board.length ?? 0;
  const turned = shown.id === hand?.id ? shown.size : 0;
  const size = hand?.result ? Math.min(Math.max(turned + 1, 3), dealt) : dealt;
  const isRunningOut = size < dealt;

  useEffect(() => {
    const timer = setTimeout(
      () => setShown({ id: hand?.id, size }),
      isRunningOut ? STREET_PAUSE : 0,
    );
    return () => clearTimeout(timer);
  }, [hand?.id, size, isRunningOut]);

  if (!hand || !isRunningOut) return hand;
  const players = hand.players.map((player) => ({ ...player, best: null }));
  return { ...hand, board: hand.board.slice(0, size), players, result: null };
}
