import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { SCATTER, SYMBOLS, WILD } from "#maths/games/slots/slot-maths";
import { classNames } from "#shared/class-names.ts";
import styles from "./slot.module.css";

export function useSymbolName(): (symbol: string) => string {
  const { t } = useLingui();
  return (symbol) => {
    if (symbol === WILD) return t`Wild`;
    if (symbol === SCATTER) return t`Free`;
    return /\d/.test(symbol) ? t`Picture ${symbol}` : symbol;
  };
}

/** One cell of the game's symbol sheet. */
export function SlotSymbol({
  gameId,
  symbol,
  className,
}: {
  gameId: string;
  symbol: string;
  className?: string;
}): ReactNode {
  const style = {
    backgroundImage: `url(/art/symbols/${gameId}.webp)`,
    backgroundPositionX: `${(SYMBOLS.indexOf(symbol) * 100) / (SYMBOLS.length - 1)}%`,
  };
  return (
    <span className={classNames(styles.symbol, className)} style={style} data-symbol={symbol} />
  );
}
