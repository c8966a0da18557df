import { useLingui } from "@lingui/react/macro";
import { Flame, Layers } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import type { TongitsHand } from "#contract/tongits";
import { cardText } from "#maths/games/card-text";
import { PLAYER_COUNT } from "#maths/games/tongits/play";
import { pesos, sumOf } from "#maths/money";
import { isPractice } from "#maths/poker/games";
import { IconButton } from "#player/ui/button.tsx";
import { ownPlaceIn } from "../card-table/dealt-hand.ts";
import { usePlace } from "../card-table/use-place.ts";
import { useShowChips } from "../card-table/use-show-chips.ts";
import type { View } from "../card-table/use-table.ts";
import { PokerCard } from "../pieces/poker-card.tsx";
import styles from "./felt.module.css";
import { Melds } from "./melds.tsx";
import { deedNames } from "./names.ts";
import { Plate, placeAt } from "./plate.tsx";
import { Showdown } from "./showdown.tsx";
import type { Turn } from "./use-turn.ts";

interface FeltProps {
  view: View;
  turn: Turn;
}

/** Play passes to the right. A watcher looks on from the first seat. */
export function Felt({ view, turn }: FeltProps): ReactNode {
  const { tongits: hand, myPosition, table } = view;
  const viewer = myPosition ?? hand?.players[ownPlaceIn(hand)]?.position ?? 0;
  const [left, right] = [(viewer + 2) % PLAYER_COUNT, (viewer + 1) % PLAYER_COUNT];
  return (
    <div className={styles.felt} data-practice={isPractice(table.gameId)} data-testid="felt">
      {hand?.result ? (
        <Showdown hand={hand} />
      ) : (
        <>
          <div className={styles.rivals}>
            <Rival view={view} turn={turn} position={left} />
            <Rival view={view} turn={turn} position={right} />
          </div>
          <div className={styles.middle}>
            <Pot view={view} />
            {hand ? (
              <Piles hand={hand} turn={turn} viewer={viewer} />
            ) : (
              <Deck isShuffling={view.shuffle !== null} />
            )}
          </div>
          {myPosition === null ? (
            <Rival view={view} turn={turn} position={viewer} />
          ) : (
            <Melds hand={hand} owner={placeAt(hand, viewer)} turn={turn} />
          )}
        </>
      )}
    </div>
  );
}

function Rival({ view, turn, position }: FeltProps & { position: number }): ReactNode {
  const { t } = useLingui();
  const { tongits: hand } = view;
  const seat = view.seats.find((one) => one.position === position);
  const place = placeAt(hand, position);
  const count = hand?.players[place]?.cardCount;
  const deed = hand?.deeds.at(-1);
  return (
    <div className={styles.rival}>
      <div className={styles.seat}>
        {seat ? (
          <Plate view={view} seat={seat} />
        ) : (
          <span className={styles.empty}>{t`Empty seat`}</span>
        )}
        {count !== undefined && (
          <span className={styles.held} role="img" aria-label={t`${count} cards in hand`}>
            {count}
          </span>
        )}
        {deed?.player === place && (
          <span key={hand?.step} className={styles.note} data-kind={deed.kind}>
            {t(deedNames[deed.kind])}
          </span>
        )}
        {!hand && seat?.status === "sittingOut" && (
          <span className={styles.note}>{t`Sitting out`}</span>
        )}
      </div>
      <Melds hand={hand} owner={place} turn={turn} />
    </div>
  );
}

function Pot({ view: { tongits: hand, seats, table } }: { view: View }): ReactNode {
  const { t } = useLingui();
  const showChips = useShowChips();
  const dealer = hand?.isPotAtStake ? hand.players[0] : undefined;
  return (
    <p className={styles.pot} data-testid="pot">
      <i />
      <small>{isPractice(table.gameId) ? t`Trial pot` : t`Pot`}</small>
      <b>{showChips(hand?.pot ?? sumOf(seats.map(({ antes }) => pesos(antes))))}</b>
      {dealer && (
        <span>
          <Flame size={12} role="img" aria-label={t`One more win takes the pot for`} />
          <bdi>{dealer.isMe ? t`You` : dealer.name}</bdi>
        </span>
      )}
    </p>
  );
}

function Deck({ isShuffling }: { isShuffling: boolean }): ReactNode {
  return (
    <span className={styles.deck} data-shuffling={isShuffling}>
      <i />
      <i />
      <i />
    </span>
  );
}

function Piles({
  hand,
  turn,
  viewer,
}: {
  hand: TongitsHand;
  turn: Turn;
  viewer: number;
}): ReactNode {
  const { t } = useLingui();
  const [, go] = usePlace();
  const { stock, discards, deeds, players } = hand;
  const { phase, toTake, isBusy } = turn;
  const top = discards.at(-1);
  const topName = cardText(top ?? "");
  const discarder = deeds.filter(({ kind }) => kind === "discard").at(-1)?.player ?? 0;
  const side = ((players[discarder]?.position ?? 0) - viewer + PLAYER_COUNT) % PLAYER_COUNT;
  return (
    <>
      <button
        type="button"
        className={styles.stock}
        style={{ "--depth": `${Math.ceil(stock / 3)}px` } as CSSProperties}
        aria-label={t`Stock: ${stock} left`}
        data-commits
        disabled={phase !== "draw" || isBusy}
        onClick={() => turn.play({ kind: "draw" })}
      >
        <b>{stock}</b>
      </button>
      <button
        type="button"
        className={styles.discard}
        aria-label={top ? t`Last discard: ${topName}` : t`No discard`}
        data-commits
        disabled={!toTake || isBusy}
        onClick={() => toTake && turn.play({ kind: "take", cards: toTake })}
      >
        {top && (
          <span key={top} className={styles.thrown} data-side={side}>
            <PokerCard card={top} />
          </span>
        )}
      </button>
      <IconButton label={t`All discards`} onClick={() => go({ sheet: "discards" })}>
        <Layers size={20} />
      </IconButton>
    </>
  );
}
