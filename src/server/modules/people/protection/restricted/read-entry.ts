import type { DateOrder, RowNote } from "#contract/admin/imports";
import { plainLetters } from "#maths/names";
import { Unreadable } from "#platform/sheets/cells";
import type { Layout } from "#platform/sheets/find-header";
import type { TableRow } from "#platform/sheets/read-table";
import { type Born, readBirthday } from "./read-birthday.ts";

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

/** A name comes whole, or in parts. */
export const listSheet: Layout<Column> = {
  columns,
  lesserTitles: { birthday: ["Year of birth", "Birth year"] },
  needs: [
    ["name", "lastName"],
    ["firstName", "name"],
  ],
  mostRows: 100_000,
};

export interface Entry extends Born {
  row: number;
  name: string;
  idNumber: string;
  reference: string;
  warning?: string;
}

const LONGEST_CELL = 200;
const NOTHING = /^(?:n\/?a|#n\/a|none|null|unknown|[-–—?]+)$/i;
const EXPONENT = /^[\d.,]+e\+\d+$/i;
/** Anything but letters and their punctuation, a dash inside a word, or a capital as in JosÈ. */
const FOREIGN_MARK =
  /[^\p{L}\p{M} .,'’‘ʼ`´"“”()‐‑–-]|(?<=\p{L})–(?=\p{Ll})|(?<=\p{Ll})(?![A-Z])\p{Lu}/u;
/** Right in Sa’id, but also what a Mac's í and ú become when they are read as Windows text. */
const DOUBTFUL_MARK = /(?<=\p{Ll})’(?=\p{Ll})|œ/u;
/** A number, a footnote's mark, or the sign before an alias: no letter of the name is lost to it. */
const STRAY_MARKS = /(?<![^ ])(?:\d+(?:st|nd|rd|th)|[^\p{L} ]+)(?![^ ])|(?<= )@|\/|[\d*]+$/giu;

export function readEntry(
  { number: row, cells, problem }: TableRow<Column>,
  today: string,
  order: DateOrder | undefined,
): Entry | RowNote {
  if (problem) return { row, message: problem };
  if (Object.values(cells).some((cell) => cell.length > LONGEST_CELL)) {
    return { row, message: `A cell has more than ${LONGEST_CELL} characters.` };
  }
  const cell = (name: Column): string => cells[name]?.replace(NOTHING, "") ?? "";
  const name = nameOf(cell);
  const idNumber = cell("idNumber").replace(/^(\d{5,})\.0$/, "$1");
  const message = findNameProblem(name, Boolean(cell("birthday") || idNumber));
  if (message) return { row, message };
  const born = readBirthday(cell("birthday"), today, order);
  if (born instanceof Unreadable) {
    return { row, message: `The date of birth “${cell("birthday")}” ${born.problem}.` };
  }
  if (EXPONENT.test(idNumber)) {
    return { row, message: `The ID number “${idNumber}” was rounded. Format the column as text.` };
  }
  return { row, name, ...born, idNumber, reference: cell("reference"), warning: warnOf(name) };
}

function warnOf(name: string): string | undefined {
  const [mark] = FOREIGN_MARK.exec(name) ?? [];
  if (mark) return `The name “${name}” holds “${mark}”, which is not a letter.`;
  const [doubt] = DOUBTFUL_MARK.exec(name) ?? [];
  return (
    doubt &&
    `The name “${name}” holds “${doubt}”. If that stands for another letter, read the file in another encoding.`
  );
}

function findNameProblem(name: string, hasOtherFacts: boolean): string | undefined {
  if (!/\p{L}/u.test(name)) return "It has no name.";
  const [mark] = FOREIGN_MARK.exec(name.replace(STRAY_MARKS, " ")) ?? [];
  if (mark) {
    return `The name “${name}” holds “${mark}” in place of a letter. Correct it, or read the file in another encoding.`;
  }
  // Such as a row that says "Total". Alone, it would match too many people or none.
  if (hasOtherFacts || !/^[\p{Script=Latin}.:]+$/u.test(name)) return undefined;
  return `“${name}” needs a second name, a date of birth or an ID number.`;
}

/** Beside a surname, a column called Name may hold the given name or the whole name. */
function nameOf(cell: (name: Column) => string): string {
  const given = cell("firstName") || cell("name");
  const isWhole = !cell("firstName") && holdsSurname(given, cell("lastName"));
  if (isWhole) return given;
  return [given, cell("middleName"), cell("lastName"), cell("suffix")].filter(Boolean).join(" ");
}

/** As whole words: Rodrigo does not hold the surname Go. */
function holdsSurname(name: string, surname: string): boolean {
  const wordsOf = (text: string): string[] => plainLetters(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  const letters = [...wordsOf(surname).join("")];
  if (letters.length === 0) return true;
  const spaced = wordsOf(name).join(" ");
  const found = new RegExp(`(?:^| )${letters.join(" ?")}(?: |$)`).exec(spaced);
  return found !== null && found[0] !== spaced;
}
