import { useLingui } from "@lingui/react/macro";
import { Bot, Plus } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import type { PokerHand } from "#contract/poker";
import { pesos } from "#maths/money";
import { TurnRing } from "../card-table/turn-ring.tsx";
import { usePlace } from "../card-table/use-place.ts";
import { useShowChips } from "../card-table/use-show-chips.ts";
import type { View } from "../card-table/use-table.ts";
import { type Spot, standAt } from "./layout.ts";
import { deedNames, rankNames } from "./names.ts";
import styles from "./seat.module.css";

const HUES = [265, 340, 25, 200, 150, 300];

interface SeatProps {
  view: View;
  hand: PokerHand | null;
  position: number;
  spot: Spot;
}

export function TakenSeat({ view, hand, position, spot }: SeatProps): ReactNode {
  const { t } = useLingui();
  const showChips = useShowChips();
  const seat = view.seats.find((one) => one.position === position);
  const place = hand?.players.findIndex((one) => one.position === position) ?? -1;
  const player = hand?.players[place];
  const { name = "", isBot = false } = seat ?? player ?? {};
  const stack = player && !hand?.result ? player.stack : seat?.chips;
  const isInTurn = hand?.turn === place;
  const note = useNote(hand, place, seat?.status);

  return (
    <div
      className={styles.seat}
      style={{ ...standAt(spot.seat), "--hue": HUES[position] } as CSSProperties}
      data-side={spot.name}
      data-turn={isInTurn}
      data-away={player ? player.isFolded : hand !== null || seat?.status !== "playing"}
      data-won={pesos(hand?.result?.shares[place]?.net ?? "0") > 0n}
      data-testid="seat"
    >
      <span className={styles.avatar} aria-hidden>
        {isBot ? <Bot /> : [...name][0]}
      </span>
      {isInTurn && view.dueAt && !isBot && (
        <TurnRing view={view} dueAt={view.dueAt} className={styles.ring} />
      )}
      <span className={styles.plate}>
        <span className={styles.name}>
          <bdi>{position === view.myPosition ? t`You` : name}</bdi>
          {isBot && <small>{t`Bot`}</small>}
        </span>
        <b>{stack === undefined ? t`Has left` : showChips(stack)}</b>
      </span>
      {note && (
        <span key={note.text} className={styles.note} data-kind={note.kind}>
          {note.text}
        </span>
      )}
      {player && player === hand?.players.at(-1) && (
        <span className={styles.button} role="img" aria-label={t`Dealer button`} />
      )}
    </div>
  );
}

/** What the player last did on this street, or else what they hold. */
function useNote(
  hand: PokerHand | null,
  place: number,
  status: View["seats"][number]["status"] | undefined,
): { text: string; kind: string } | undefined {
  const { t } = useLingui();
  const player = hand?.players[place];
  if (!hand || !player) {
    return status === "sittingOut" ? { text: t`Sitting out`, kind: "fold" } : undefined;
  }
  if (player.isFolded) return { text: t(deedNames.fold), kind: "fold" };
  if (player.best) return { text: t(rankNames[player.best.rank]), kind: "rank" };
  const deed = hand.deeds.filter((one) => one.player === place).at(-1);
  if (deed?.isAllIn) return { text: t`All-in`, kind: "raise" };
  const isFresh = deed?.street === hand.street && hand.turn !== place && !hand.result;
  return isFresh ? { text: t(deedNames[deed.kind]), kind: deed.kind } : undefined;
}

export function EmptySeat(props: { position: number; spot: Spot; isOffered: boolean }): ReactNode {
  const { t } = useLingui();
  const [, go] = usePlace();
  const { position, spot, isOffered } = props;
  const number = position + 1;
  if (!isOffered) return <span className={styles.empty} style={standAt(spot.seat)} />;
  return (
    <button
      type="button"
      className={styles.empty}
      style={standAt(spot.seat)}
      aria-label={t`Take seat ${number}`}
      onClick={() => go({ sheet: "buyIn", seat: String(position) })}
    >
      <Plus />
    </button>
  );
}
