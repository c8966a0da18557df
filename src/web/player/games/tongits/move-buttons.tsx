import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { TongitsHand } from "#contract/tongits";
import { cardText } from "#maths/games/card-text";
import type { Move } from "#maths/games/tongits/moves";
import styles from "../card-table/controls.module.css";
import type { Turn } from "./use-turn.ts";

/** Without a move, its button is off. A tone is named for the Hold'em move that has its colour. */
interface Choice {
  name: string;
  tone: "fold" | "call" | "raise";
  move: Move | false | undefined;
}

function useChoices({ mayCall, discards }: TongitsHand, turn: Turn): Choice[] {
  const { t } = useLingui();
  const { phase, chosen, toTake, toExpose, targets } = turn;
  if (phase === "answer") {
    return [
      { name: t`Fold`, tone: "fold", move: { kind: "fold" } },
      { name: t`Challenge`, tone: "raise", move: { kind: "challenge" } },
    ];
  }
  if (phase === "draw") {
    const discard = cardText(discards.at(-1) ?? "");
    return [
      { name: t`Call a draw`, tone: "fold", move: mayCall && { kind: "callDraw" } },
      { name: t`Take ${discard}`, tone: "call", move: toTake && { kind: "take", cards: toTake } },
      { name: t`Pick a card`, tone: "raise", move: { kind: "draw" } },
    ];
  }
  const [meld] = targets;
  const card = chosen.length === 1 ? chosen[0] : undefined;
  return [
    { name: t`Expose`, tone: "call", move: toExpose && { kind: "meld", cards: toExpose } },
    {
      name: t`Sapaw`,
      tone: "call",
      move: meld !== undefined && { kind: "layOff", meld, cards: chosen },
    },
    { name: t`Discard`, tone: "raise", move: card !== undefined && { kind: "discard", card } },
  ];
}

export function MoveButtons({ hand, turn }: { hand: TongitsHand; turn: Turn }): ReactNode {
  const { t } = useLingui();
  const choices = useChoices(hand, turn);
  return (
    <fieldset
      className={styles.moves}
      aria-label={t`Your turn`}
      data-commits
      disabled={turn.isBusy}
    >
      {choices.map(({ name, tone, move }) => (
        <button
          key={name}
          type="button"
          data-move={tone}
          disabled={!move}
          onClick={() => move && turn.play(move)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
