import type { Outline, SheetOptions } from "#contract/admin/imports";
import { isRefusal, type Refusal } from "../refusal.ts";
import { cleanCell, foldLabel } from "./cells.ts";
import type { Grid } from "./read-grids.ts";
import { refuse } from "./refusals.ts";
import { withoutZone } from "./zones.ts";

const HEADER_WITHIN = 20;
const MOST_COLUMNS = 200;

export interface Layout<Name extends string> {
  /** Each column's title, then other titles that mean the same. */
  columns: Record<Name, readonly [string, ...string[]]>;
  /** Titles that are taken only when the file has none of the column's own. */
  lesserTitles?: Partial<Record<NoInfer<Name>, readonly string[]>>;
  /** A file must have one column of each group. Without the first, it has no header. */
  needs: readonly (readonly [NoInfer<Name>, ...NoInfer<Name>[]])[];
  mostRows: number;
}

interface Candidate<Name extends string> {
  grid: Grid;
  index: number;
  titles: string[];
  /** The text of the rows above the titles. */
  heading: string;
  /** Where each column may be, counting from 1. */
  places: Map<Name, number[]>;
}

export type Header<Name extends string> = Candidate<Name> & { outline: Outline };

/** The header is the row, in whichever grid, that names the most columns, or else the fullest. */
export function findHeader<Name extends string>(
  grids: Grid[],
  layout: Layout<Name>,
  options: SheetOptions,
): Header<Name> | Refusal {
  const sheets = grids.flatMap(({ sheet }) => sheet ?? []);
  const chosen = grids.filter(({ sheet }) => !sheet || sheet === (options.sheet ?? sheet));
  const candidates = chosen.flatMap((grid) => candidatesIn(grid, layout));
  const [best] = candidates.toSorted((first, second) => rankOf(second) - rankOf(first));

  const fitting = candidates.filter(({ places }) =>
    layout.needs[0]?.some((name) => places.has(name)),
  );
  if (chosen.length === 0 || new Set(fitting.map(({ grid }) => grid.sheet)).size > 1) {
    const outline = JSON.stringify({ sheets, headerRow: 0, titles: [], columns: [] });
    return refuse("workbook_sheet_unclear", { sheets: sheets.join(", ") }).with({ outline });
  }
  const broken = chosen.map((grid) => grid.firstRows(HEADER_WITHIN)).find(isRefusal);
  if (broken && fitting.length === 0 && !options.columns) return broken;
  if (!best) return noHeader(layout);

  const places = withChoices(best.places, options);
  const columns = namesIn(layout).map((name) => {
    const [place = 0, rival] = places.get(name) ?? [];
    return { name, title: layout.columns[name][0], place: rival ? 0 : place };
  });
  const outline = { sheets, headerRow: best.index + 1, titles: best.titles, columns };
  const header = { ...best, places, outline };
  const refusal = checkChoices(header, options) ?? checkColumns(header, layout, options);
  return refusal?.with({ outline: JSON.stringify(outline) }) ?? header;
}

function namesIn<Name extends string>({ columns }: Layout<Name>): Name[] {
  return Object.keys(columns) as Name[];
}

function candidatesIn<Name extends string>(grid: Grid, layout: Layout<Name>): Candidate<Name>[] {
  const read = grid.firstRows(HEADER_WITHIN);
  if (isRefusal(read)) return [];
  const rows = read.map((row) =>
    row.slice(0, MOST_COLUMNS).map((cell) => cleanCell(cell.slice(0, 200))),
  );
  return rows.map((titles, index) => {
    const heading = rows.slice(0, index).flat().join(" ");
    return { grid, index, titles, heading, places: placesOf(titles, layout) };
  });
}

function placesOf<Name extends string>(
  titles: string[],
  layout: Layout<Name>,
): Map<Name, number[]> {
  const folded = titles.map((title) => foldLabel(withoutZone(title)));
  function find(spellings: readonly string[] = []): number[] {
    const wanted = spellings.map(foldLabel);
    return folded.flatMap((title, index) => (wanted.includes(title) ? [index + 1] : []));
  }
  const places = new Map<Name, number[]>();
  for (const name of namesIn(layout)) {
    const own = find(layout.columns[name]);
    const found = own.length > 0 ? own : find(layout.lesserTitles?.[name]);
    if (found.length > 0) places.set(name, found);
  }
  return places;
}

function rankOf({ places, titles }: Candidate<string>): number {
  return places.size > 0 ? MOST_COLUMNS + places.size : titles.filter(Boolean).length;
}

/** What a person has said about a column wins over what its title suggests. */
function withChoices<Name extends string>(
  byTitle: Map<Name, number[]>,
  { columns = {}, values = {} }: SheetOptions,
): Map<Name, number[]> {
  const taken = Object.values(columns);
  const places = new Map<Name, number[]>();
  for (const [name, found] of byTitle) {
    const free = found.filter((place) => !taken.includes(place));
    if (free.length > 0 && !(name in columns) && !values[name]) places.set(name, free);
  }
  for (const [name, place] of Object.entries(columns)) {
    if (place > 0 && !values[name]) places.set(name as Name, [place]);
  }
  return places;
}

function checkChoices(
  { outline }: Header<string>,
  { columns, values }: SheetOptions,
): Refusal | undefined {
  const names = outline.columns.map(({ name }) => name);
  const name = Object.keys({ ...columns, ...values }).find((given) => !names.includes(given));
  if (name !== undefined) return refuse("csv_column_unknown", { name, names: names.join(", ") });
  const count = outline.titles.length;
  const beyond = outline.columns.find(({ place }) => place > count);
  return (
    beyond && refuse("csv_column_beyond", { count, column: beyond.title, place: beyond.place })
  );
}

function checkColumns<Name extends string>(
  { places, index }: Header<Name>,
  layout: Layout<Name>,
  { values = {} }: SheetOptions,
): Refusal | undefined {
  const missing = layout.needs.find(
    (group) => !group.some((name) => places.has(name) || values[name]),
  );
  if (missing === layout.needs[0]) return noHeader(layout);
  if (missing) return refuse("csv_column_missing", { column: layout.columns[missing[0]][0] });
  const [twice] = [...places].find(([, found]) => found.length > 1) ?? [];
  if (!twice) return undefined;
  return refuse("csv_column_twice", { row: index + 1, column: layout.columns[twice][0] });
}

function noHeader<Name extends string>({ columns, needs }: Layout<Name>): Refusal {
  const key = needs[0]?.[0];
  return refuse("csv_no_header", { limit: HEADER_WITHIN, column: key ? columns[key][0] : "" });
}
