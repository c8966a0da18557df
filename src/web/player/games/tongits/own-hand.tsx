import { useLingui } from "@lingui/react/macro";
import type { CSSProperties, ReactNode } from "react";
import type { TongitsHand } from "#contract/tongits";
import { byRank } from "#maths/games/tongits/melds";
import { fits } from "#maths/games/tongits/moves";
import { PokerCard } from "../pieces/poker-card.tsx";
import { CARD_WIDTH, layOutHand, type Order } from "./lay-out-hand.ts";
import styles from "./own-hand.module.css";
import type { Turn } from "./use-turn.ts";

const MELD_COLOURS = ["#2fd68a", "#4db5ff", "#ff8ad4", "#b596ff"];

interface OwnHandProps {
  hand: TongitsHand;
  turn: Turn;
  order: Order;
}

/** The cards keep their order in the page, so that each glides to its new slot when they are sorted. */
export function OwnHand({ hand, turn, order }: OwnHandProps): ReactNode {
  const { t } = useLingui();
  const { cards, chosen, toTake, toExpose } = turn;
  const slots = layOutHand(cards, order);
  const inRankOrder = byRank(cards).flatMap((card) => slots.filter((slot) => slot.card === card));
  const last = hand.deeds.at(-1);
  const drawn = last?.kind === "draw" ? last.cards[0] : undefined;
  const implied = toTake ?? toExpose ?? [];
  return (
    <ul className={styles.hand} aria-label={t`Your cards`} data-fresh={hand.step === 0}>
      {inRankOrder.map(({ card, meld, row, left, order: index }) => {
        const place = { left: `${left}%`, width: `${CARD_WIDTH}%`, zIndex: index };
        const look = { "--order": index, "--meld": MELD_COLOURS[meld ?? -1] };
        return (
          <li key={card} style={{ ...place, ...look } as CSSProperties} data-row={row}>
            <button
              type="button"
              aria-pressed={chosen.includes(card)}
              data-card={card}
              data-melded={meld !== undefined}
              data-implied={implied.includes(card)}
              onClick={() => turn.choose(card)}
            >
              <PokerCard card={card} />
              {card === drawn && <small className={styles.drawn}>{t`New`}</small>}
              {hand.melds.some((one) => fits(one.cards, [card])) && (
                <span className={styles.fits} role="img" aria-label={t`fits a meld on the table`} />
              )}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
