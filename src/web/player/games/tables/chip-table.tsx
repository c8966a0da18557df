import { useLingui } from "@lingui/react/macro";
import { createContext, type ReactNode, use } from "react";
import { mathsOf, type TableId } from "#maths/games/table-games";
import type { Money } from "#maths/money";
import { percentOf, STAKE_BACK, type TableMaths } from "#maths/tables/table-maths";
import { useFormat } from "#player/session/use-format.ts";
import { useSpotName } from "../pieces/table-names.ts";
import { ChipControls, chipText } from "./chip-controls.tsx";
import styles from "./table.module.css";
import { type Seat, TableFrame } from "./table-frame.tsx";
import { type PaytableLine, TableRules } from "./table-rules.tsx";
import { acceptedChips, type Chips, stakeOn, useChips } from "./use-chips.ts";

interface ChipTableProps {
  seat: Seat;
  palette: [light: string, middle: string, dark: string];
  /** One spot for each line of the paytable. */
  paytable: PaytableLine[];
  oddsOf(spot: string): number;
  rules: ReactNode;
  children: ReactNode;
}

interface Felt {
  seat: Seat;
  chips: Chips;
  maths: TableMaths;
  oddsOf(spot: string): number;
}

const FeltContext = createContext<Felt | undefined>(undefined);
const returnRanges = new WeakMap<TableMaths, string>();

function returnRangeOf(maths: TableMaths): string {
  if (!returnRanges.has(maths)) {
    const returns = maths.spots.map((spot) => percentOf(maths.returnOf(spot)));
    const ends = new Set([Math.min(...returns), Math.max(...returns)]);
    returnRanges.set(maths, [...ends].map((end) => `${end.toFixed(2)}%`).join(" – "));
  }
  return returnRanges.get(maths) ?? "";
}

/** A table at which chips are laid on the `Spot`s among its children, and then confirmed. */
export function ChipTable(props: ChipTableProps): ReactNode {
  const { seat, palette, paytable, oddsOf, rules, children } = props;
  const { t } = useLingui();
  const { money } = useFormat();
  const { table, bets } = seat;
  const chips = useChips(seat);
  const maths = mathsOf(seat.game.gameId as TableId);
  const total = money(chips.total);
  const isUnconfirmed = chips.total > 0n && bets.phase === "ready";
  const inPlay = stakeOn(acceptedChips(seat, table.round.round));
  const isPaid = table.phase === "paid" && inPlay > 0n;
  const accepted = money(inPlay);
  const missed =
    inPlay > 0n ? t`Accepted: ${accepted}. Not placed: ${total}` : t`Not placed: ${total}`;
  const notice = table.phase === "betting" ? t`Confirm to place ${total}.` : missed;

  return (
    <TableFrame
      seat={seat}
      palette={palette}
      gameReturn={returnRangeOf(maths)}
      rules={<TableRules {...{ maths, paytable, oddsOf }}>{rules}</TableRules>}
      notice={isUnconfirmed && !isPaid && notice}
      controls={<ChipControls chips={chips} isSending={bets.phase !== "ready"} />}
    >
      <FeltContext value={{ seat, chips, maths, oddsOf }}>{children}</FeltContext>
    </TableFrame>
  );
}

interface SpotProps {
  spot: string;
  /** How many of the layout's columns it takes. */
  span?: number;
  tone?: "red" | "black" | "green" | "blue";
  showsOdds?: boolean;
  /** What is printed on the felt, if not its name. */
  children?: ReactNode;
}

export function Spot({ spot, span = 1, tone, showsOdds, children }: SpotProps): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const name = useSpotName()(spot);
  const { seat, chips, maths, oddsOf } = use(FeltContext) as Felt;
  const { phase, round } = seat.table;
  const laid = stakeOn(chips.laid, spot);
  const accepted = stakeOn(acceptedChips(seat, round.round), spot);
  // Once bets have closed, only what is really in play stays on the felt.
  const shown = phase === "betting" ? ((laid + accepted) as Money) : accepted;
  const [odds, staked] = [oddsOf(spot), money(shown)];

  return (
    <button
      type="button"
      className={styles.spot}
      style={{ gridColumn: `span ${span}` }}
      data-tone={tone}
      data-won={phase === "paid" && maths.pays({ spot }, round.outcome) > STAKE_BACK}
      aria-label={shown > 0n ? t`${name}, ${odds} to 1, ${staked} on it` : t`${name}, ${odds} to 1`}
      aria-disabled={chips.isLocked}
      onClick={() => chips.isLocked || chips.lay(spot)}
    >
      {children ?? name}
      {showsOdds && <small>{odds}:1</small>}
      {shown > 0n && (
        <span key={shown} className={styles.stack} data-confirmed={shown === accepted}>
          {chipText(shown)}
        </span>
      )}
    </button>
  );
}
