import { useLingui } from "@lingui/react/macro";
import { Bot } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import type { TongitsHand } from "#contract/tongits";
import { PLAYER_COUNT } from "#maths/games/tongits/play";
import { pesos } from "#maths/money";
import { TurnRing } from "../card-table/turn-ring.tsx";
import { useShowChips } from "../card-table/use-show-chips.ts";
import type { Seat, View } from "../card-table/use-table.ts";
import styles from "./plate.module.css";

const HUES = [265, 20, 200];

export function placeAt(hand: TongitsHand | null, position: number): number {
  return hand?.players.findIndex((player) => player.position === position) ?? -1;
}

/** The ante of a hand in play is shown in the pot, though it leaves no seat before the end. */
function antesOf({ tongits: hand }: View, seat: Seat): bigint {
  return hand && !hand.result ? pesos(hand.pot) / BigInt(PLAYER_COUNT) : pesos(seat.antes);
}

/** A seated player's face, name and chips, and their clock while it is their turn. */
export function Plate({ view, seat }: { view: View; seat: Seat }): ReactNode {
  const { t } = useLingui();
  const showChips = useShowChips();
  const { position, name, isBot } = seat;
  const isInTurn = view.tongits?.turn === placeAt(view.tongits, position);
  return (
    <span className={styles.plate} data-turn={isInTurn} data-testid="seat">
      <span className={styles.face} style={{ "--hue": HUES[position] } as CSSProperties}>
        <span aria-hidden>{isBot ? <Bot size={22} /> : [...name][0]}</span>
        {isInTurn && view.dueAt && !isBot && (
          <TurnRing view={view} dueAt={view.dueAt} className={styles.ring} />
        )}
      </span>
      <span className={styles.name}>
        <bdi>{position === view.myPosition ? t`You` : name}</bdi>
        {isBot && <small>{t`Bot`}</small>}
      </span>
      <b>{showChips(pesos(seat.chips) - antesOf(view, seat))}</b>
    </span>
  );
}
