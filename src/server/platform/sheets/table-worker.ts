import type { SheetOptions } from "#contract/admin/imports";
import { isRefusal, type Refusal } from "../refusal.ts";
import type { Layout } from "./find-header.ts";
import { type Parcel, pack } from "./parcels.ts";
import { readTable, type Table, type TableRow } from "./read-table.ts";

export type PackedTable<Name extends string> = Omit<Table<Name>, "rows"> & {
  parcels: Parcel<TableRow<Name>>[];
};

export default async function readPackedTable(task: {
  file: Uint8Array;
  layout: Layout<string>;
  options: SheetOptions;
}): Promise<PackedTable<string> | Refusal> {
  const table = await readTable(task.file, task.layout, task.options);
  if (isRefusal(table)) return table;
  const { rows, ...facts } = table;
  return { ...facts, parcels: pack(rows) };
}
