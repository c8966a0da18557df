import type { Game, Maths } from "../games/definition.ts";
import { type Money, pesos } from "../money.ts";
import { type Chip, payoutOf, type TableMaths } from "./table-maths.ts";

/** In seconds. Bets are taken, the beacon comes 2 to 4 s later, and the result plays and stays up. */
export interface Timetable {
  betting: number;
  showing: number;
  /** A round's number follows from this, so it never changes. */
  whole: number;
}

/** A bet at a table, as it is stored. */
export interface StoredChips {
  chips: (Omit<Chip, "stake"> & { stake: string })[];
}

export type TableVersion<Rules extends TableMaths = TableMaths> = Rules & Maths;

export interface TableGame<Rules extends TableMaths = TableMaths>
  extends Game<TableVersion<Rules>> {
  timetable: Timetable;
}

export function chipsPayout(maths: TableMaths, { chips }: StoredChips, outcome: unknown): Money {
  const laid = chips.map((chip) => ({ ...chip, stake: pesos(chip.stake) }));
  return payoutOf(maths, laid, outcome);
}

/** A table's replay and returns follow from what each spot pays. */
export function atTable<Outcome, Rules extends TableMaths<Outcome>>(
  rules: Rules & TableMaths<Outcome>,
  picture: Maths<StoredChips, Outcome, Outcome>["picture"],
): TableVersion<Rules> {
  const derived: Omit<Maths<StoredChips, Outcome, Outcome>, "draw"> = {
    replay: (outcome, { bet }) => ({ outcome, payout: chipsPayout(rules, bet, outcome) }),
    returns: () => rules.spots.map(rules.returnOf),
    picture,
  };
  return { ...rules, ...derived };
}
