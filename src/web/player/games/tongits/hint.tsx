import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { TongitsHand } from "#contract/tongits";
import { arrange } from "#maths/games/tongits/melds";
import { PAYS } from "#maths/games/tongits/payments";
import { pesos } from "#maths/money";
import { ownPlaceIn } from "../card-table/dealt-hand.ts";
import { useShowChips } from "../card-table/use-show-chips.ts";
import styles from "./table-screen.module.css";
import type { Turn } from "./use-turn.ts";

/** One line that says what to do next, or what a choice costs. */
export function Hint({ hand, turn }: { hand: TongitsHand; turn: Turn }): ReactNode {
  return (
    <p className={styles.hint} role="status">
      {useHint(hand, turn)}
    </p>
  );
}

function useHint(hand: TongitsHand, { phase, cards, chosen, toTake, targets }: Turn): string {
  const { t } = useLingui();
  const showChips = useShowChips();
  const costOf = (stakes: number): string => showChips(pesos(hand.stake) * BigInt(stakes));
  const [light, heavy] = [costOf(PAYS.loss), costOf(PAYS.heavyLoss)];
  const hasMeld = hand.melds.some(({ owner }) => owner === ownPlaceIn(hand));
  const { melds, loose } = arrange(cards);

  if (phase === "answer") return t`A fold costs ${light}, a lost challenge ${heavy}, plus extras.`;
  if (phase === "draw")
    return toTake ? t`The discard makes a meld for you.` : t`Your turn: pick a card.`;
  if (!phase) return hasMeld ? "" : t`With no meld exposed, you are burned.`;
  if (loose.length <= 1 && melds.length > 0) return t`Expose every meld, and go out for a Tongits.`;
  if (targets.length > 0) return t`Tap Sapaw, or a meld that is lit.`;
  if (melds.length > 0 && chosen.length === 0)
    return t`Tap a meld to expose, or a card to discard.`;
  return t`Discard one card to end your turn.`;
}
