import { useLingui } from "@lingui/react/macro";
import { ArrowDownUp, WandSparkles } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { TongitsHand } from "#contract/tongits";
import { arrange } from "#maths/games/tongits/melds";
import type { Move } from "#maths/games/tongits/moves";
import { Dialog } from "#player/ui/dialog.tsx";
import { isPlayingIn } from "../card-table/dealt-hand.ts";
import { SeatButtons, SeatControls, Standing } from "../card-table/seat-controls.tsx";
import { TableFrame, TableMenu, TableName } from "../card-table/table-frame.tsx";
import { usePlace } from "../card-table/use-place.ts";
import { ownSeatOf, type Seat, type View } from "../card-table/use-table.ts";
import { playSound } from "../sound.ts";
import { Felt } from "./felt.tsx";
import { Hint } from "./hint.tsx";
import type { Order } from "./lay-out-hand.ts";
import { Tiles } from "./melds.tsx";
import { MoveButtons } from "./move-buttons.tsx";
import { OwnHand } from "./own-hand.tsx";
import { Plate } from "./plate.tsx";
import styles from "./table-screen.module.css";
import { type Turn, useTurn } from "./use-turn.ts";

const TUNES = {
  draw: "card",
  discard: "card",
  fold: "card",
  take: "meld",
  meld: "meld",
  layOff: "meld",
  callDraw: "call",
  challenge: "call",
} as const satisfies Record<Move["kind"], string>;

export function TableScreen({ view, isCutOff }: { view: View; isCutOff: boolean }): ReactNode {
  const { tongits: hand, table } = view;
  const seat = ownSeatOf(view);
  const turn = useTurn(table.id, hand);
  const [order, setOrder] = useState<Order>({ isGrouped: true, isBySuit: false });
  const step = hand?.step;
  const lastDeed = hand?.deeds.at(-1)?.kind;
  useEffect(() => {
    if (step && lastDeed) playSound(TUNES[lastDeed]);
  }, [step, lastDeed]);

  return (
    <TableFrame view={view} hand={hand} className={styles.screen}>
      <div className={styles.bar}>
        <TableName view={view} isCutOff={isCutOff} />
        <TableMenu className={styles.menu} />
      </div>
      <Felt view={view} turn={turn} />
      <div className={styles.dock}>
        {hand && seat && isPlayingIn(hand) ? (
          <>
            <Hint hand={hand} turn={turn} />
            <Tools view={view} seat={seat} turn={turn} order={order} onOrder={setOrder} />
            <OwnHand key={hand.id} hand={hand} turn={turn} order={order} />
            <div className={styles.moves}>
              {turn.phase ? (
                <MoveButtons hand={hand} turn={turn} />
              ) : (
                <Standing view={view} hand={hand} />
              )}
            </div>
          </>
        ) : (
          <div className={styles.between}>
            {seat && <Plate view={view} seat={seat} />}
            <SeatControls view={view} hand={hand} />
          </div>
        )}
      </div>
      <Sheets tableId={table.id} hand={hand} seat={seat} />
    </TableFrame>
  );
}

interface ToolsProps {
  view: View;
  seat: Seat;
  turn: Turn;
  order: Order;
  onOrder(order: Order): void;
}

function Tools({ view, seat, turn, order, onOrder }: ToolsProps): ReactNode {
  const { t } = useLingui();
  const [, go] = usePlace();
  const { isGrouped, isBySuit } = order;
  return (
    <div className={styles.tools}>
      <button type="button" className={styles.own} onClick={() => go({ sheet: "seat" })}>
        <span className="visually-hidden">{t`Your seat`}</span>
        <Plate view={view} seat={seat} />
      </button>
      <p className={styles.count}>
        <b>{arrange(turn.cards).count}</b>
        <span>{t`Count`}</span>
      </p>
      <button
        type="button"
        className={styles.tool}
        aria-pressed={isGrouped}
        onClick={() => onOrder({ ...order, isGrouped: !isGrouped })}
      >
        <WandSparkles size={17} />
        {t`Group`}
      </button>
      <button
        type="button"
        className={styles.tool}
        onClick={() => onOrder({ ...order, isBySuit: !isBySuit })}
      >
        <ArrowDownUp size={17} />
        {isBySuit ? t`By rank` : t`By suit`}
      </button>
    </div>
  );
}

interface SheetsProps {
  tableId: string;
  hand: TongitsHand | null;
  seat: Seat | undefined;
}

function Sheets({ tableId, hand, seat }: SheetsProps): ReactNode {
  const { t } = useLingui();
  const [{ sheet }, go] = usePlace();
  if (sheet === "discards") {
    return (
      <Dialog title={t`All discards`} placement="bottom" onClose={() => go({})}>
        <div className={styles.discards}>
          {hand?.discards.length ? <Tiles cards={hand.discards} /> : t`The pile is empty.`}
        </div>
      </Dialog>
    );
  }
  if (sheet !== "seat" || !seat) return null;
  return (
    <Dialog title={t`Your seat`} placement="bottom" onClose={() => go({})}>
      <p className={styles.leaving}>
        {t`If you leave now, your turns are played for you until the hand ends, and you pay if you lose. The pot is then shared out.`}
      </p>
      <SeatButtons tableId={tableId} seat={seat} />
    </Dialog>
  );
}
