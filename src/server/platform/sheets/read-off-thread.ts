import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { Piscina } from "piscina";
import type { SheetOptions } from "#contract/admin/imports";
import { SECOND } from "../clock.ts";
import { inTurns } from "../in-turns.ts";
import { errorCodeOf } from "../operator-error.ts";
import { packagePath } from "../package-files.ts";
import { createQueue } from "../queues.ts";
import { isRefusal, Refusal } from "../refusal.ts";
import type { Layout } from "./find-header.ts";
import { type Parcel, unpack } from "./parcels.ts";
import { isWorkbook } from "./read-grids.ts";
import { type OpenTable, openTable, orRefusal, type Table, type TableRow } from "./read-table.ts";
import { refuse } from "./refusals.ts";
import type { PackedTable } from "./table-worker.ts";

const TABLE_WORKER = "platform/sheets/table-worker";
const LONGEST_READING = 90 * SECOND;
const MOST_HEAP_MEGABYTES = 256;
const isSource = import.meta.url.endsWith(".ts");

/** A file keeps its turn until its rows are used, so that only one file's rows are in memory. */
const inQueue = createQueue({ atOnce: 1, longest: 4 });
let pool: Piscina | undefined;

/**
 * Whatever holds a whole file goes through here. `worker` is a file below src/server, named `*-worker`,
 * whose default export does the reading; the build makes each an entry.
 */
export function readOffThread<Read extends object, Result>(
  worker: string,
  task: object,
  use: (read: Read) => Promise<Result | Refusal>,
): Promise<Result | Refusal> {
  return inQueue(async () => {
    const read = await runWorker<Read>(worker, task);
    // A class does not survive the passage between threads.
    if (!("template" in read)) return use(read);
    return new Refusal(read.code, read.status, read.template, read.data, read.field);
  });
}

/** For an import that needs the database to make sense of its rows. */
export function withTable<Name extends string, Result>(
  file: Uint8Array,
  layout: Layout<Name>,
  options: SheetOptions,
  use: (table: Table<Name>) => Promise<Result | Refusal>,
): Promise<Result | Refusal> {
  return readOffThread(
    TABLE_WORKER,
    { file, layout, options },
    async ({ parcels, ...facts }: PackedTable<Name>) => {
      const rows: TableRow<Name>[] = [];
      for await (const parcel of inTurns(parcels)) rows.push(...unpack(parcel));
      return use({ ...facts, rows });
    },
  );
}

/** For an import that takes a row at a time. Text of any length is then read in the same memory. */
export async function withRows<Name extends string, Result>(
  file: Blob,
  layout: Layout<Name>,
  options: SheetOptions,
  use: (table: OpenTable<Name>) => Promise<Result | Refusal>,
): Promise<Result | Refusal> {
  if (!(await isWorkbook(file))) {
    return inQueue(async () => {
      const table = await openTable(file, layout, options);
      return isRefusal(table) ? table : orRefusal(() => use(table));
    });
  }
  const task = { file: new Uint8Array(await file.arrayBuffer()), layout, options };
  return readOffThread(TABLE_WORKER, task, ({ parcels, ...facts }: PackedTable<Name>) =>
    use({ ...facts, everyRow: () => rowsIn(parcels) }),
  );
}

async function* rowsIn<Row>(parcels: Parcel<Row>[]): AsyncGenerator<Row> {
  for (const parcel of parcels) yield* inTurns(unpack(parcel));
}

async function runWorker<Read>(worker: string, task: object): Promise<Read | Refusal> {
  pool ??= new Piscina({
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 5 * SECOND,
    resourceLimits: { maxOldGenerationSizeMb: MOST_HEAP_MEGABYTES },
    execArgv: isSource
      ? ["--import", pathToFileURL(packagePath("scripts/load-typescript.js")).href]
      : [],
  });
  const path = isSource ? `src/server/${worker}.ts` : `dist/server/${basename(worker)}.js`;
  const signal = AbortSignal.timeout(LONGEST_READING);
  try {
    return await pool.run(task, { filename: pathToFileURL(packagePath(path)).href, signal });
  } catch (error) {
    if (signal.aborted || errorCodeOf(error) === "ERR_WORKER_OUT_OF_MEMORY")
      return refuse("file_too_costly");
    throw error;
  }
}
