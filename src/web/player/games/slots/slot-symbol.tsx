import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { SCATTER, WILD } from "#maths/games/slots/slot-maths";
import { symbolCell } from "#shared/sheet-cell.ts";
import type { Machine } from "./machine.ts";
import { pictureNames } from "./picture-names.ts";
import styles from "./reels.module.css";

export function useSymbolName({ theme }: Machine): (symbol: string) => string {
  const { t } = useLingui();
  const names: Record<string, string> = {
    [WILD]: t`Wild`,
    [SCATTER]: t`Free`,
    ...Object.fromEntries(theme.pictures.map((name, index) => [index + 1, t(pictureNames[name])])),
    A: t`Ace`,
    K: t`King`,
    Q: t`Queen`,
    J: t`Jack`,
    7: t`Seven`,
    B: t`Bar`,
    r: t`Ruby`,
    s: t`Sapphire`,
    e: t`Emerald`,
    a: t`Amethyst`,
  };
  return (symbol) => names[symbol] ?? symbol;
}

/** One cell of the game's symbol sheet. */
export function SlotSymbol({ machine, symbol }: { machine: Machine; symbol: string }): ReactNode {
  const { gameId, symbols } = machine;
  const style = symbolCell(gameId, symbols, symbol);
  return <span className={styles.symbol} style={style} data-symbol={symbol} />;
}
