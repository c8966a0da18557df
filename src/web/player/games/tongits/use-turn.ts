import { useState } from "react";
import type { TongitsHand } from "#contract/tongits";
import { findTake } from "#maths/games/tongits/bot";
import { arrange, isMeld, rankOf, suitOf, without } from "#maths/games/tongits/melds";
import { fits, type Move, type Phase } from "#maths/games/tongits/moves";
import { toast } from "#player/ui/toast-store.ts";
import { isPlayingIn, ownPlaceIn } from "../card-table/dealt-hand.ts";
import { makeTongitsMove, useTableCall } from "../card-table/use-table.ts";

/** What the player holds, has chosen, and can do with it. */
export interface Turn {
  /** Undefined while it is somebody else's turn. */
  phase: Phase | undefined;
  cards: string[];
  chosen: string[];
  /** The player's cards that would make a meld with the last discard. */
  toTake: string[] | undefined;
  toExpose: string[] | undefined;
  /** The melds on the table that the chosen cards fit. */
  targets: number[];
  isBusy: boolean;
  choose(card: string): void;
  play(move: Move): void;
}

export function useTurn(tableId: string, hand: TongitsHand | null): Turn {
  const [tapped, setTapped] = useState({ handId: hand?.id, cards: [] as string[] });
  const place = ownPlaceIn(hand);
  const cards = (isPlayingIn(hand) && hand?.players[place]?.cards) || [];
  const chosen = cards.filter((card) => tapped.handId === hand?.id && tapped.cards.includes(card));
  const phase = hand?.turn === place ? hand.phase : undefined;
  const moving = useTableCall(tableId, (move: Move) =>
    makeTongitsMove({ tableId, handId: hand?.id ?? "", step: hand?.step ?? 0, move }),
  );
  const melds = phase === "play" ? (hand?.melds ?? []) : [];
  return {
    phase,
    cards,
    chosen,
    toTake: phase === "draw" ? takeFor(cards, chosen, hand?.discards ?? []) : undefined,
    toExpose: phase === "play" ? meldFor(cards, chosen) : undefined,
    targets: melds.flatMap((meld, index) => (fits(meld.cards, chosen) ? index : [])),
    isBusy: moving.isPending,
    choose: (card) => setTapped({ handId: hand?.id, cards: afterTap(chosen, card) }),
    play: (move) => void moving.mutateAsync(move).catch(toast.error),
  };
}

/** A card that could share no meld with those chosen takes their place, which saves a tap. */
function afterTap(chosen: string[], card: string): string[] {
  if (chosen.includes(card)) return without(chosen, [card]);
  const isKin = [rankOf, suitOf].some((of) => chosen.every((other) => of(other) === of(card)));
  return isKin ? [...chosen, card] : [card];
}

function takeFor(cards: string[], chosen: string[], discards: string[]): string[] | undefined {
  return fits(discards.slice(-1), chosen) ? chosen : findTake({ cards, discards });
}

/** One card of a meld stands for all of it. */
function meldFor(cards: string[], chosen: string[]): string[] | undefined {
  if (chosen.length === 0) return undefined;
  if (isMeld(chosen)) return chosen;
  return arrange(cards).melds.find((meld) => without(chosen, meld).length === 0);
}
