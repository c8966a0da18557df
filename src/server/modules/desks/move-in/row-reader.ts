import type { DateOrder } from "#contract/admin/imports";
import { type Money, money, ZERO } from "#maths/money";
import { endOfDay } from "#platform/calendar";
import type { Platform } from "#platform/platform";
import { readAmountCell, readYesOrNo, Unreadable } from "#platform/sheets/cells";
import { readDay, splitCell } from "#platform/sheets/dates";
import { readMoment } from "#platform/sheets/moments";
import type { TableRow } from "#platform/sheets/read-table";
import { type Column, playerSheet } from "./player-sheet.ts";

export interface FileContext {
  platform: Platform;
  today: string;
  dateOrder: DateOrder | undefined;
}

/** What exports write for an empty value. */
const NOTHING = /^(?:null|none|n\/?a|\\N|[-–—]+|0000-00-00(?: 00:00:00)?)$/i;
const EXPONENT = /^[\d.,]+e\+\d+$/i;
const NO_AMOUNT = /^(?:php|[₱p])? ?-?0+(?:[.,]0+)?(?: ?php)?$/i;
/** Three decimals could be a thousand, unless the digits before them rule that out. */
const FRACTION_OF_A_CENTAVO = /^(?=\D*(?:0|[\d,]{4,})\.|.*\.\d{4})(.*\.\d\d)(\d{1,3})0*$/;
const FOR_EVER = /^(?:permanent(?:ly)?|for ?ever|indefinite(?:ly)?|lifetime)$|\b9999\b/i;
const LAST_DAY = "2999-12-31";
const LATEST_YEAR = 2099;

/** Reads one row's cells, and gathers what is wrong with them. An unreadable cell reads as empty. */
export class RowReader {
  readonly problems: string[];

  constructor(
    readonly file: FileContext,
    readonly row: TableRow<Column>,
  ) {
    this.problems = row.problem ? [row.problem] : [];
  }

  cell(name: Column): string | undefined {
    const cell = this.row.cells[name];
    // A balance that is not known is not zero.
    const isLiteral = name === "username" || (name === "balance" && /^n\/?a$/i.test(cell ?? ""));
    return cell && (isLiteral || !NOTHING.test(cell)) ? cell : undefined;
  }

  read<Value>(name: Column, parse: (cell: string) => Value | Unreadable): Value | undefined {
    const cell = this.cell(name);
    const value = cell === undefined ? undefined : parse(cell);
    if (!(value instanceof Unreadable)) return value;
    // The list of problems is passed around, so it never holds what may be a password.
    const shown = name === "passwordHash" ? "" : ` “${shortened(cell)}”`;
    this.problems.push(`${titleOf(name)}${shown} ${value.problem}.`);
    return undefined;
  }

  need(name: Column, why = ""): void {
    if (!this.cell(name) && !this.row.problem)
      this.problems.push(`${titleOf(name)} is empty${why}.`);
  }

  text(name: Column, longest: number): string | undefined {
    return this.read(name, (cell) => {
      if (EXPONENT.test(cell)) return new Unreadable("was rounded; format the column as text");
      return [...cell].length > longest ? new Unreadable(`is over ${longest} characters`) : cell;
    });
  }

  yesOrNo(name: Column): boolean | undefined {
    return this.read(name, readYesOrNo);
  }

  amount(name: Column): Money | undefined {
    return this.read(name, (cell) => readExactAmount(cell, this.file.platform));
  }

  day(name: Column, latestYear = LATEST_YEAR): string | undefined {
    return this.read(name, (cell) => readDay(splitCell(cell).day, latestYear, this.file.dateOrder));
  }

  /** When a break ends. A day with no time counts whole. */
  ending(name: Column): Date | undefined {
    const { platform, dateOrder } = this.file;
    const { timeZone } = platform.config;
    return this.read(name, (cell) => {
      if (FOR_EVER.test(cell)) return endOfDay(LAST_DAY, timeZone);
      const answer = readYesOrNo(cell);
      if (answer === false) return undefined;
      if (answer === true) return new Unreadable("needs the last day, or the word permanent");
      const { day, time } = splitCell(cell);
      if (/[1-9]/.test(time)) return readMoment([cell], timeZone, dateOrder);
      const lastDay = readDay(day, LATEST_YEAR, dateOrder);
      return lastDay instanceof Unreadable ? lastDay : endOfDay(lastDay, timeZone);
    });
  }
}

export function shortened(cell = ""): string {
  return [...cell].slice(0, 60).join("");
}

function titleOf(name: Column): string {
  return playerSheet.columns[name][0];
}

/** Other platforms keep fractions of a centavo, as our ledger does. */
function readExactAmount(cell: string, { config }: Platform): Money | Unreadable {
  if (/^\(.*\)$|-.*[1-9]|[1-9].*-$/.test(cell) && !/e-/i.test(cell))
    return new Unreadable("is below zero; settle or write off the debt first");
  const [, centavos = cell, rest = ""] = FRACTION_OF_A_CENTAVO.exec(cell) ?? [];
  const amount = NO_AMOUNT.test(centavos) ? ZERO : readAmountCell(centavos, config.currency);
  return amount instanceof Unreadable ? amount : money(amount + BigInt(rest.padEnd(3, "0")));
}
