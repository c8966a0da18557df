import type { DateOrder } from "#contract/admin/imports";
import type { Currency } from "#maths/currency";
import { type Money, ZERO } from "#maths/money";
import { dayOf, startOfDay } from "#platform/calendar";
import { DAY, shifted } from "#platform/clock";
import { foldLabel, readAmountCell, Unreadable } from "#platform/sheets/cells";
import { splitCell } from "#platform/sheets/dates";
import type { Layout } from "#platform/sheets/find-header";
import { readMoment } from "#platform/sheets/moments";
import type { Table, TableRow } from "#platform/sheets/read-table";
import { readZone } from "#platform/sheets/zones";
import { bareReference, foldReference } from "../rules.ts";
import type { LineFacts } from "./lines.ts";

const columns = {
  credit: ["Money in", "Credit", "Credits", "Credit amount", "Deposit", "Deposits", "Received"],
  debit: ["Money out", "Debit", "Debits", "Debit amount", "Withdrawal", "Withdrawals", "Sent"],
  reference: ["Reference", "Reference no", "Reference number", "Reference ID", "Ref", "Ref no"],
  date: ["Date", "Date and time", "Date time", "Transaction date", "Timestamp"],
  time: ["Time", "Transaction time"],
  half: ["AM or PM", "AM/PM"],
  zone: ["Time zone", "Zone", "TZ"],
  direction: ["In or out", "Direction", "Dr/Cr", "Cr/Dr", "Debit/Credit", "Credit/Debit", "D/C"],
  status: ["Status", "Transaction status"],
  currency: ["Currency"],
} as const;

type Column = keyof typeof columns;
type Cells = TableRow<Column>["cells"];
export type StatementTable = Table<Column>;

export const statementSheet: Layout<Column> = {
  columns,
  lesserTitles: {
    credit: ["Amount", "Transaction amount"],
    reference: ["Transaction ID", "Transaction no", "Trace no"],
    date: ["Posting date", "Date posted", "Value date"],
    direction: ["Type", "Transaction type"],
  },
  needs: [["credit"], ["reference"], ["date"]],
  mostRows: 10_000,
};

const INWARD = ["in", "credit", "cr", "c", "deposit", "received", "moneyin"];
const OUTWARD = ["out", "debit", "dr", "d", "withdrawal", "sent", "moneyout"];
const DONE = ["success", "successful", "succeeded", "completed", "posted", "paid", "settled"];
const NOT_DONE = ["failed", "pending", "cancelled", "canceled", "declined", "expired"];
const UNDONE = ["reversed", "refunded", "returned"];
const SUMMARY = /total|balance/i;
const NOTHING = /^[-−–—]$|^[^\d#]{0,4}0+([.,]0+)?[^\d]{0,4}$/;
const BRACKETED = /^(\D{0,4})\((.+)\)$/;
const MINUS = /^(\D{0,4})[-−–](.+)$|^(.+?) ?(?:[-−–]|dr)$/i;
const EXPONENT = /^\d[.,]\d+e[+-]?\d+$|^\de[+-]\d+$/i;

export interface Reading {
  currency: Currency;
  /** For rows that name none, as the file's titles write it or else the site's own. */
  zone: string;
  siteZone: string;
  dateOrder?: DateOrder;
  now: Date;
  /** With a column for money out, a row's kind need not be read. */
  hasDebits: boolean;
  hasStatuses: boolean;
}

export type StatementRow =
  | { kind: "in"; line: LineFacts }
  | { kind: "out"; reference: string | null; amount: Money }
  | { kind: "nothing" };

const NO_MONEY: StatementRow = { kind: "nothing" };

/** Gives what the row says, or why it cannot be read. */
export function readRow(cells: Cells, reading: Reading): StatementRow | string {
  if (isSummary(cells)) return NO_MONEY;
  const status = foldLabel(cells.status ?? "");
  if (NOT_DONE.includes(status)) return NO_MONEY;
  const movement = readMovement(cells, reading);
  if (typeof movement === "string") return movement;
  if (movement === 0n) return NO_MONEY;
  if (movement < 0n || UNDONE.includes(status)) {
    const reference = readLineReference(cells.reference);
    return { kind: "out", reference, amount: (movement < 0n ? -movement : movement) as Money };
  }
  if (reading.hasStatuses && !DONE.includes(status))
    return `The status “${cells.status ?? ""}” does not say that the money arrived.`;
  return readArrival(cells, movement as Money, reading);
}

function isSummary({ date = "", reference = "" }: Cells): boolean {
  if (!date) return !reference || SUMMARY.test(reference);
  return SUMMARY.test(date);
}

/** Above zero for money in. */
function readMovement(cells: Cells, { currency, hasDebits }: Reading): bigint | string {
  if (cells.reference && !cells.credit && !cells.debit)
    return "It has no amount. If it is money out, say which column has that.";
  const credit = readSigned(cells.credit, currency);
  if (credit instanceof Unreadable) return `The amount “${cells.credit}” ${credit.problem}.`;
  const debit = readSigned(cells.debit, currency);
  if (debit instanceof Unreadable) return `The amount “${cells.debit}” ${debit.problem}.`;
  if (credit !== 0n && debit !== 0n) return "It has both money in and money out.";
  if (debit !== 0n) return debit < 0n ? debit : -debit;
  if (credit <= 0n || !cells.direction) return credit;

  const direction = foldLabel(cells.direction);
  if (OUTWARD.includes(direction)) return -credit;
  if (INWARD.includes(direction) || hasDebits) return credit;
  return `“${cells.direction}” does not say whether the money came in or went out. If the amount's sign does, leave “In or out” unread.`;
}

/** Banks write money out as -500, (500), 500- or 500 DR. */
function readSigned(cell: string | undefined, currency: Currency): bigint | Unreadable {
  const text = cell?.normalize("NFKC");
  if (!text || NOTHING.test(text)) return ZERO;
  const negative = BRACKETED.exec(text) ?? MINUS.exec(text);
  const unsigned = negative ? negative.slice(1).join("") : text.replace(/^\+| ?cr$/i, "");
  const amount = readAmountCell(unsigned.trim(), currency);
  return negative && !(amount instanceof Unreadable) ? -amount : amount;
}

/** A number may have gained decimals in a spreadsheet. What no player could give counts as none. */
function readLineReference(cell = ""): string | null {
  const folded = foldReference(cell.replace(/(?<=^[\d, ]+)[.,]00?$/, ""));
  return bareReference(folded) !== "" && folded.length <= 100 ? folded : null;
}

function readArrival(cells: Cells, amount: Money, reading: Reading): StatementRow | string {
  if (cells.currency && foldReference(cells.currency) !== reading.currency)
    return `The currency “${cells.currency}” is not ${reading.currency}.`;
  if (EXPONENT.test(cells.reference ?? "") || /^#+$|^#.+[!?]$|^#N\/A$/.test(cells.reference ?? ""))
    return `The reference “${cells.reference}” was damaged by a spreadsheet. Import the bank's own file.`;
  const when = readWhen(cells, reading);
  if (typeof when === "string") return when;
  return { kind: "in", line: { ...when, amount, reference: readLineReference(cells.reference) } };
}

function readWhen(
  cells: Cells,
  { siteZone, dateOrder, now, ...reading }: Reading,
): Pick<LineFacts, "arrivedAt" | "hasTime"> | string {
  const named = cells.zone ?? reading.zone;
  const zone = named === siteZone ? siteZone : readZone(named);
  if (!zone)
    return `The time zone “${named}” is not clear. Give “Time zone” one value for every row, like GMT+8.`;
  const given = [cells.date, cells.time].flatMap((cell) => cell ?? []);
  if (cells.half) given.push(`${given.pop()} ${cells.half}`);
  const isTimed = given.some((cell) => splitCell(cell).time);
  const arrivedAt = readMoment(isTimed ? given : [...given, "00:00"], zone, dateOrder);
  const shown = `The date “${given.join(" ")}”`;
  if (arrivedAt instanceof Unreadable) return `${shown} ${arrivedAt.problem}.`;
  if (arrivedAt > shifted(now, 4 * DAY)) return `${shown} is in the future. Check the date order.`;
  // Midnight is what a spreadsheet shows for a date that has no time.
  const isMidnight = Number(arrivedAt) === Number(startOfDay(dayOf(arrivedAt, zone), zone));
  return { arrivedAt, hasTime: !isMidnight };
}
