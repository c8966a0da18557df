import type { RowNote } from "#contract/admin/imports";
import type { ImportOptions, ListReport, ScreeningList } from "#contract/admin/protection";
import { foldIdNumber, otherFormsOf } from "#maths/id-numbers";
import { nameKey } from "#maths/names";
import { hashWith } from "#platform/keyed-digests";
import { isRefusal, type Refusal } from "#platform/refusal";
import { orderShownBy, settleDateOrder } from "#platform/sheets/dates";
import { type Parcel, pack } from "#platform/sheets/parcels";
import { readTable } from "#platform/sheets/read-table";
import { fingerprintOf, knownBirthday, pairsOf } from "./entries.ts";
import { type Entry, listSheet, readEntry } from "./read-entry.ts";
import type { IdForm, RestrictedPerson } from "./store.ts";

const MOST_NOTES_SHOWN = 200;
const SAMPLE_ROWS = 10;

export interface ListTask {
  file: Uint8Array;
  options: ImportOptions;
  today: string;
  idKeys: string[];
}

export interface ReadList {
  report: Omit<ListReport, "added" | "removed">;
  persons: Parcel<RestrictedPerson>[];
  idForms: Parcel<IdForm>[];
}

export default async function readList({
  file,
  options,
  today,
  idKeys,
}: ListTask): Promise<ReadList | Refusal> {
  const table = await readTable(file, listSheet, options);
  if (isRefusal(table)) return table;
  const { rows, titles, ignoredColumns, outline } = table;
  const shown = new Set(rows.map(({ cells }) => orderShownBy(cells.birthday ?? "")));
  const order = options.dateOrder ?? settleDateOrder(shown, titles.birthday);
  const read = rows.map((row) => readEntry(row, today, order));
  const entries = read.filter((row): row is Entry => "name" in row);
  const problems = read.filter((row): row is RowNote => "message" in row);
  const warnings = entries.flatMap(({ row, warning }) =>
    warning ? [{ row, message: warning }] : [],
  );

  const fingerprints = new Set<string>();
  const persons = pack(distinctPersons(entries, options.list, idKeys, fingerprints));
  const report = {
    persons: fingerprints.size,
    problemCount: problems.length,
    problems: problems.slice(0, MOST_NOTES_SHOWN),
    warningCount: warnings.length,
    warnings: warnings.slice(0, MOST_NOTES_SHOWN),
    sample: sampleOf(entries),
    ignoredColumns,
    outline,
  };
  return { report, persons, idForms: pack(idFormsOf(entries, idKeys)) };
}

/** The first rows, and the first with accents, which show whether the encoding is right. */
function sampleOf(entries: Entry[]): ListReport["sample"] {
  const accented = entries.filter(({ name }) => /\P{ASCII}/u.test(name));
  const shown = new Set([...entries.slice(0, SAMPLE_ROWS), ...accented.slice(0, SAMPLE_ROWS / 2)]);
  return [...shown].map((entry) => ({ ...entry, birthday: knownBirthday(entry) }));
}

/** Of two rows for one person, the later counts. */
function* distinctPersons(
  entries: Entry[],
  list: ScreeningList,
  idKeys: string[],
  seen: Set<string>,
): Generator<RestrictedPerson> {
  for (const entry of entries.toReversed()) {
    const person = toPerson(entry, list, idKeys);
    if (!seen.has(person.fingerprint)) yield person;
    seen.add(person.fingerprint);
  }
}

function toPerson(entry: Entry, list: ScreeningList, idKeys: string[]): RestrictedPerson {
  const { name, birthday, partialBirthday, idNumber, reference } = entry;
  const idNumberHash = idNumber ? hashWith(idKeys, foldIdNumber(idNumber)) : null;
  const facts = { list, nameKey: nameKey(name), birthday, partialBirthday, idNumberHash };
  return {
    fingerprint: fingerprintOf(facts),
    name,
    namePairs: pairsOf(entry),
    reference,
    ...facts,
  };
}

function* idFormsOf(entries: Entry[], idKeys: string[]): Generator<IdForm> {
  for (const { idNumber } of entries) {
    const number = foldIdNumber(idNumber);
    const forms = otherFormsOf(number);
    if (forms.length === 0) continue;
    const listedHash = hashWith(idKeys, number);
    for (const form of forms) yield { listedHash, otherHash: hashWith(idKeys, form) };
  }
}
