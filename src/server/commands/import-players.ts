import { openAsBlob } from "node:fs";
import { stat } from "node:fs/promises";
import { basename } from "node:path";
import {
  type CheckedFile,
  checkPlayerFile,
  type PlayerFileOptions,
  type PlayerImport,
} from "#contract/admin/player-imports";
import {
  advanceImport,
  checkFile,
  discardCheck,
  everyProblem,
  readImport,
  startAtOnce,
} from "#modules/desks/move-in";
import { SECOND } from "#platform/clock";
import { requireLiveSettings } from "#platform/config";
import { toFailure } from "#platform/http/send-refusal";
import { errorCodeOf, OperatorError } from "#platform/operator-error";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import type { Flags } from "./flags.ts";
import { configFrom } from "./read-flags.ts";
import { withPlatform } from "./with-platform.ts";

interface ImportFlags extends Flags {
  dryRun?: boolean;
  hashRecipe?: string;
  dateOrder?: string;
  encoding?: string;
  sheet?: string;
}

const PROGRESS_EVERY = 2 * SECOND;

/** What the back office offers as a choice is a flag here. */
const FLAG_HINTS: Record<string, string> = {
  csv_encoding_unknown: " Pass --encoding windows-1252 or macintosh.",
  workbook_sheet_unclear: " Pass --sheet NAME.",
};

export async function importPlayers(path: string, flags: ImportFlags): Promise<void> {
  const config = configFrom(flags);
  requireLiveSettings(config);
  const options = readOptions(path, flags);
  const file = await openFile(path);

  await withPlatform(config, async (platform) => {
    const author = { username: "command line", address: "local", now: platform.clock.now() };
    console.log(`Checking ${path}…`);
    const checked = orStop(platform, await checkFile(platform, author, file, options));
    const id = BigInt(checked.id);
    try {
      await tellFindings(platform, checked);
      if (flags.dryRun) return console.log("No problems. This was a dry run: nothing is imported.");
      if (checked.file.alreadyThere === checked.file.players)
        return console.log("Every player is already there. Nothing has changed.");
      const started = orStop(platform, await startAtOnce(platform, author, id));
      await tellReport(platform, await runToEnd(platform, BigInt(started.id)));
    } finally {
      await discardCheck(platform, id);
    }
  });
}

function readOptions(path: string, flags: ImportFlags): PlayerFileOptions {
  const { hashRecipe, dateOrder, encoding, sheet } = flags;
  const read = checkPlayerFile.query.safeParse({
    ...{ dateOrder, encoding, sheet, fileName: basename(path).slice(0, 200) },
    values: hashRecipe && JSON.stringify({ hashRecipe }),
  });
  if (read.success) return read.data;
  const [issue] = read.error.issues;
  const flag = String(issue?.path.at(-1)).replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
  throw new OperatorError(`--${flag}: ${issue?.message}.`);
}

async function openFile(path: string): Promise<Blob> {
  const found = await stat(path).catch((error: unknown) => {
    throw new OperatorError(`${path} cannot be read (${errorCodeOf(error)}).`);
  });
  if (!found.isFile()) throw new OperatorError(`${path} is not a file.`);
  return openAsBlob(path);
}

function orStop<Value>({ config }: Platform, value: Value | Refusal): Value {
  if (!isRefusal(value)) return value;
  const { message } = toFailure(value, config.currency);
  throw new OperatorError(message + (FLAG_HINTS[value.code] ?? ""));
}

async function tellFindings(platform: Platform, checked: CheckedFile): Promise<void> {
  const { file, ignoredColumns, problemCount } = checked;
  if (file.players === 0) throw new OperatorError("The file has no players below its titles.");
  if (ignoredColumns.length > 0) console.log(`Columns not read: ${ignoredColumns.join(", ")}.`);
  console.log(`In the file: ${file.players} players, balances of ${file.balances}.`);
  console.log(
    `Agents: ${file.agents}. Excluded or on a time-out: ${file.onBreak}. Verified: ${file.verified}. Without a password: ${file.withoutPassword}. Already there: ${file.alreadyThere}.`,
  );
  if (problemCount === 0) return;
  await tellProblems(platform, checked);
  throw new OperatorError(`Rows to correct: ${problemCount}. Nothing is imported.`);
}

async function tellProblems({ db }: Platform, { id }: PlayerImport): Promise<void> {
  for await (const { row, message } of everyProblem(db, BigInt(id))) {
    console.log(`Row ${row}: ${message}`);
  }
}

/** A running site works on the import too, so its end is read from the database. */
async function runToEnd(platform: Platform, id: bigint): Promise<PlayerImport> {
  let toldAt = Number.NEGATIVE_INFINITY;
  for (let step = await advanceImport(platform, id); step; ) {
    if (performance.now() - toldAt >= PROGRESS_EVERY) {
      toldAt = performance.now();
      console.log(`Imported ${step.site.players} of ${step.file.players}…`);
    }
    step = await advanceImport(platform, id);
  }
  return orStop(platform, await readImport(platform, id));
}

async function tellReport(platform: Platform, ended: PlayerImport): Promise<void> {
  const { state, site, file, added, matches } = ended;
  console.log(`On the site: ${site.players} players, opening balances of ${site.balances}.`);
  console.log(`Added: ${added}. Matches with the lists, for compliance to review: ${matches}.`);
  if (state === "stopped") await tellProblems(platform, ended);
  if (state !== "done")
    throw new OperatorError(`The import is ${state}. Correct the file, and import it again.`);
  if (site.players !== file.players || site.balances !== file.balances)
    throw new OperatorError(
      "The site's totals differ from the file's; run evenhand ledger verify.",
    );
  console.log("The totals equal the file's.");
}
