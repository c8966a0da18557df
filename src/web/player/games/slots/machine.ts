import { showPercent } from "#maths/games/fraction";
import { type SlotMaths, symbolsOf } from "#maths/games/slots/slot-maths";
import { slotReturn } from "#maths/games/slots/slot-return";
import { currentMaths, type SlotId } from "#maths/games/slots/versions";
import { type SlotTheme, slotThemes } from "./themes.ts";

/** Everything that makes the one screen a particular slot. */
export interface Machine {
  gameId: SlotId;
  maths: SlotMaths;
  theme: SlotTheme;
  /** In the order of the symbol sheet. */
  symbols: string[];
  /** Such as "96.48%". */
  gameReturn: string;
}

export function machineOf(gameId: SlotId): Machine {
  const { maths } = currentMaths(gameId);
  return {
    gameId,
    maths,
    theme: slotThemes[gameId],
    symbols: symbolsOf(maths),
    gameReturn: showPercent(slotReturn(maths)),
  };
}
