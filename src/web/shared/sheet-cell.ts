import type { CSSProperties } from "react";

/** Shows one cell of a picture that is a single row of them, as a background. */
export function sheetCell(url: string, place: number, cellCount: number): CSSProperties {
  return {
    backgroundImage: `url(${url})`,
    backgroundSize: `${cellCount * 100}% 100%`,
    backgroundPositionX: `${(place * 100) / (cellCount - 1)}%`,
  };
}

export function symbolCell(gameId: string, symbols: string[], symbol: string): CSSProperties {
  return sheetCell(`/art/symbols/${gameId}.webp`, symbols.indexOf(symbol), symbols.length);
}
