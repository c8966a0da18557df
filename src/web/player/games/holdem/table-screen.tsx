import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { PokerHand } from "#contract/poker";
import { pesos } from "#maths/money";
import { SeatControls } from "../card-table/seat-controls.tsx";
import { TableFrame, TableMenu, TableName } from "../card-table/table-frame.tsx";
import { useShowChips } from "../card-table/use-show-chips.ts";
import type { View } from "../card-table/use-table.ts";
import { Felt } from "./felt.tsx";
import { MoveControls } from "./move-controls.tsx";
import { rankNames } from "./names.ts";
import styles from "./table-screen.module.css";
import { useShownHand } from "./use-shown-hand.ts";

export function TableScreen({ view, isCutOff }: { view: View; isCutOff: boolean }): ReactNode {
  const hand = useShownHand(view.hand);
  const { choices, table } = view;
  return (
    <TableFrame view={view} hand={hand} className={styles.screen}>
      <div className={styles.room}>
        <TableName view={view} isCutOff={isCutOff} />
        <TableMenu className={styles.menu} />
        <Felt view={view} hand={hand} />
      </div>
      <div className={styles.controls}>
        {choices && hand ? (
          <MoveControls
            key={`${hand.id} ${hand.step}`}
            table={table}
            hand={hand}
            choices={choices}
          />
        ) : (
          <SeatControls view={view} hand={hand}>
            <Outcome hand={hand} />
          </SeatControls>
        )}
      </div>
    </TableFrame>
  );
}

function Outcome({ hand }: { hand: PokerHand | null }): ReactNode {
  const { t } = useLingui();
  const showChips = useShowChips();
  if (!hand?.result) return null;
  const { isVoid, shares } = hand.result;
  if (isVoid) return <b>{t`The hand is void. Every bet is returned.`}</b>;
  const winners = hand.players.flatMap((player, place) => {
    const { won = "0", net = "0" } = shares[place] ?? {};
    return pesos(won) > 0n ? { ...player, amount: showChips(won), isGain: pesos(net) > 0n } : [];
  });
  const lines = winners.map(({ isMe, isGain, name, amount, best }) => {
    const own = isGain ? t`You win ${amount}` : t`You get back ${amount}`;
    const line = isMe ? own : t`${name} takes ${amount}`;
    return best && winners.length === 1 ? `${line} · ${t(rankNames[best.rank])}` : line;
  });
  return <b data-won={winners.some(({ isMe, isGain }) => isMe && isGain)}>{lines.join(" · ")}</b>;
}
