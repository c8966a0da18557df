import { useLingui } from "@lingui/react/macro";
import type { CSSProperties, ReactNode } from "react";
import { pointsOf } from "#maths/games/baccarat/baccarat";
import { isLucky9 } from "#maths/games/lucky-9/lucky-9";
import { FlipCard } from "../pieces/flip-card.tsx";
import styles from "./lucky-9.module.css";

const TURN_GAP = 220;

/** Without cards it shows two backs. */
export function Hand({ name, cards }: { name: string; cards: string[] | undefined }): ReactNode {
  const { t } = useLingui();
  const places = (cards ?? [undefined, undefined]).map((card, place) => ({ card, place }));
  const isLucky = cards !== undefined && isLucky9(cards);
  return (
    <section className={styles.hand} aria-label={name} data-lucky={isLucky}>
      <p>
        <span>{name}</span>
        {cards && <b key={cards.length}>{isLucky ? t`Lucky 9` : pointsOf(cards)}</b>}
      </p>
      <div>
        {places.map(({ card, place }) => (
          <div
            key={`${place} ${card}`}
            style={{ "--turn-delay": `${place * TURN_GAP}ms` } as CSSProperties}
          >
            <FlipCard card={card} />
          </div>
        ))}
      </div>
    </section>
  );
}
