import type { ImportOptions, ListReport } from "#contract/admin/protection";
import { nameKey } from "#maths/names";
import { idNumberHasher } from "#modules/people/members";
import { dayOf } from "#platform/calendar";
import { Unreadable } from "#platform/csv/cells";
import { type DateOrder, findDateOrder, readPastDate } from "#platform/csv/dates";
import { type CsvRow, type CsvTable, readCsv } from "#platform/csv/read-csv";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { fingerprintOf } from "./fingerprints.ts";
import type { RestrictedPerson } from "./store.ts";

const columns = {
  name: ["Name", "Full name", "Complete name", "Legal name", "Pangalan"],
  lastName: ["Last name", "Surname", "Family name", "Apelyido"],
  firstName: ["First name", "Given name", "Given names"],
  middleName: ["Middle name", "Middle initial", "MI"],
  suffix: ["Suffix", "Name extension", "Extension"],
  birthday: ["Date of birth", "Birthday", "Birth date", "DOB", "Born", "Kapanganakan"],
  idNumber: ["ID number", "ID no", "Government ID", "Document number"],
  reference: ["Reference", "Reference number", "Reference no", "Ref", "Ref no", "Case number"],
} as const;

type Column = keyof typeof columns;
type Entry = ListReport["sample"][number];
type Problem = ListReport["problems"][number];

export interface ReadList {
  persons: RestrictedPerson[];
  entries: Entry[];
  problems: Problem[];
  ignoredColumns: string[];
}

const MOST_ROWS = 100_000;
const LONGEST_CELL = 200;
const NOTHING = /^(?:n\/?a|#n\/a|none|null|unknown|[-–—?]+)$/i;
const EXPONENT = /^[\d.,]+e\+\d+$/i;

export async function readList(
  platform: Platform,
  file: Uint8Array,
  { dateOrder }: ImportOptions,
): Promise<ReadList | Refusal> {
  const table = readTable(file);
  if (isRefusal(table)) return table;
  const today = dayOf(platform.clock.now(), platform.config.timeZone);
  const order = dateOrder ?? findDateOrder(table.rows.map(({ cells }) => cells.birthday ?? ""));
  const read = table.rows.map((row) => readRow(row, today, order));
  const entries = read.filter((row): row is Entry => "name" in row);

  const hash = await idNumberHasher(platform);
  const persons = entries.map((entry) => toPerson(entry, hash));
  return {
    persons: [...new Map(persons.map((person) => [person.fingerprint, person])).values()],
    entries,
    problems: read.filter((row): row is Problem => "message" in row),
    ignoredColumns: table.ignoredColumns,
  };
}

/** A name comes whole, or in parts. */
function readTable(file: Uint8Array): CsvTable<Column> | Refusal {
  const inParts = readCsv(file, { columns, key: "lastName", mostRows: MOST_ROWS });
  const hasNoParts = isRefusal(inParts) && inParts.code === "csv_no_header";
  return hasNoParts ? readCsv(file, { columns, key: "name", mostRows: MOST_ROWS }) : inParts;
}

function readRow(
  { number: row, cells, problem }: CsvRow<Column>,
  today: string,
  order: DateOrder | undefined,
): Entry | Problem {
  if (problem) return { row, message: problem };
  if (Object.values(cells).some((cell) => cell.length > LONGEST_CELL)) {
    return { row, message: `A cell has more than ${LONGEST_CELL} characters.` };
  }
  const cell = (name: Column): string => cells[name]?.replace(NOTHING, "") ?? "";
  const name = nameOf(cell);
  if (!/\p{L}/u.test(name)) return { row, message: "It has no name." };
  // Such as a row that says "Total". Alone, it would match too many people or none.
  if (/^[\p{Script=Latin}.:]+$/u.test(name) && !cell("birthday") && !cell("idNumber")) {
    return { row, message: `“${name}” needs a second name, a date of birth or an ID number.` };
  }
  const birthday = cell("birthday") ? readPastDate(cell("birthday"), today, order) : null;
  if (birthday instanceof Unreadable) {
    return { row, message: `The date of birth “${cell("birthday")}” ${birthday.problem}.` };
  }
  const idNumber = cell("idNumber");
  if (EXPONENT.test(idNumber)) {
    return { row, message: `The ID number “${idNumber}” was rounded. Format the column as text.` };
  }
  return { row, name, birthday, idNumber, reference: cell("reference") };
}

/** Beside a surname, a column called Name may hold the given name or the whole name. */
function nameOf(cell: (name: Column) => string): string {
  const given = cell("firstName") || cell("name");
  const isWhole = !cell("firstName") && nameKey(given).includes(nameKey(cell("lastName")));
  if (isWhole) return given;
  return [given, cell("middleName"), cell("lastName"), cell("suffix")].filter(Boolean).join(" ");
}

function toPerson(entry: Entry, hash: (idNumber: string) => string): RestrictedPerson {
  const { name, birthday, idNumber, reference } = entry;
  const facts = {
    nameKey: nameKey(name),
    birthday,
    idNumberHash: idNumber ? hash(idNumber) : null,
  };
  return { fingerprint: fingerprintOf(facts), name, reference, ...facts };
}
