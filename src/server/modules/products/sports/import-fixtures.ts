import type { ImportOptions, ImportReport } from "#contract/admin/sports";
import { type Author, recordChange } from "#modules/base/audit";
import { readCsv } from "#platform/csv/read-csv";
import { column, inTransaction, type Tx } from "#platform/database/sql";
import type { RawReply } from "#platform/http/call";
import { csvReply } from "#platform/http/csv-reply";
import { toFailure } from "#platform/http/send-refusal";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { hashToken } from "#platform/tokens";
import { fixtureSheet, sheetTitles, writeRows } from "./fixture-sheet.ts";
import { upcoming } from "./read-fixtures.ts";
import { readMatches, type SheetMatch } from "./read-matches.ts";
import { refuse } from "./refusals.ts";
import { isBeforeStart, matchName } from "./rules.ts";
import {
  describe,
  differences,
  insertListing,
  type ListedFixture,
  updateListing,
  withPrices,
} from "./save-listing.ts";
import { fixturesIn, isAmong, pageInTime } from "./store.ts";

const EXPORT_PAGE = 200;

type Change = SheetMatch & { before?: ListedFixture; details: string[] };

interface Plan {
  changes: Change[];
  report: ImportReport;
}

export async function checkImport(
  platform: Platform,
  file: Uint8Array,
  options: ImportOptions,
): Promise<ImportReport | Refusal> {
  const plan = await inTransaction(platform.db, (tx) => planImport(platform, tx, file, options));
  return isRefusal(plan) ? plan : plan.report;
}

async function planImport(
  platform: Platform,
  tx: Tx,
  file: Uint8Array,
  { dateOrder }: ImportOptions,
): Promise<Plan | Refusal> {
  const table = readCsv(file, fixtureSheet);
  if (isRefusal(table)) return table;
  const { matches, problems } = readMatches(platform, table.rows, dateOrder);
  const listed = fixturesIn(tx).where(isAmong("matchKey", column(matches, "matchKey")));
  const stored = await withPrices(tx, await listed.orderBy("id").forNoKeyUpdate().execute());

  const compared = matches.flatMap((match) => {
    const before = stored.find(({ matchKey }) => matchKey === match.matchKey);
    if (!before || isBeforeStart(before, platform.clock.now())) {
      return [{ ...match, before, details: detailsOf(match, before, platform.config.timeZone) }];
    }
    const closed = refuse("fixture_closed", { match: matchName(before) });
    const { message } = toFailure(closed, platform.config.currency);
    problems.push({ row: match.row, message });
    return [];
  });
  const changes = compared.filter(({ details }) => details.length > 0);
  const report = {
    ...summarise(changes),
    unchanged: compared.length - changes.length,
    problemCount: problems.length,
    problems: problems.sort((first, second) => first.row - second.row),
    ignoredColumns: table.ignoredColumns,
  };
  return { changes, report };
}

function detailsOf(
  { listing }: SheetMatch,
  before: ListedFixture | undefined,
  timeZone: string,
): string[] {
  if (before) return differences(before, listing, timeZone);
  const { Home: _home, Away: _away, ...facts } = describe(listing, timeZone);
  return Object.entries(facts).map(([name, value]) => `${name}: ${value}`);
}

function summarise(
  changes: Change[],
): Pick<ImportReport, "fingerprint" | "added" | "changed" | "changes"> {
  const changed = changes.filter(({ before }) => before).length;
  return {
    fingerprint: hashToken(JSON.stringify(changes.map((each) => [each.matchKey, each.details]))),
    added: changes.length - changed,
    changed,
    changes: changes.map(({ row, listing, details }) => ({
      row,
      match: matchName(listing),
      details,
    })),
  };
}

export function applyImport(
  platform: Platform,
  author: Author,
  file: Uint8Array,
  options: ImportOptions,
): Promise<ImportReport | Refusal> {
  return inTransaction(platform.db, async (tx) => {
    const plan = await planImport(platform, tx, file, options);
    if (isRefusal(plan)) return plan;
    const { changes, report } = plan;
    const [first] = report.problems;
    if (first) {
      const facts = { count: report.problemCount, row: first.row, problem: first.message };
      return refuse("fixture_import_has_problems", facts);
    }
    if (changes.length === 0) return report;
    const isOutdated = (options.fingerprint ?? report.fingerprint) !== report.fingerprint;
    if (isOutdated || !(await writeChanges(tx, changes))) return refuse("fixture_import_outdated");
    const after = report.changes;
    await recordChange(tx, author, { action: "sports.import", subject: "fixtures", after });
    return report;
  });
}

/** Fails if someone else has just added one of the matches. */
async function writeChanges(tx: Tx, changes: Change[]): Promise<boolean> {
  for (const { before, listing, matchKey } of changes) {
    if (before) await updateListing(tx, before.id, listing, { version: before.version + 1 });
    else if (!(await insertListing(tx, listing, { matchKey }))) return false;
  }
  return true;
}

export function exportFixtures(platform: Platform): RawReply {
  return csvReply("fixtures.csv", sheetTitles, exportedRows(platform));
}

async function* exportedRows({ db, clock, config }: Platform): AsyncGenerator<string[]> {
  const own = upcoming(fixturesIn(db), clock.now()).where("feed", "is", null);
  let cursor: string | undefined;
  do {
    const page = await withPrices(db, await pageInTime(own, "asc", { cursor, limit: EXPORT_PAGE }));
    yield* page.flatMap((fixture) => writeRows(fixture, config.timeZone));
    cursor = page[EXPORT_PAGE]?.id.toString();
  } while (cursor);
}
