import type { ImportOptions, ImportReport } from "#contract/admin/sports";
import { type Author, recordChange } from "#modules/base/audit";
import { dayOf } from "#platform/calendar";
import { DAY, shifted } from "#platform/clock";
import { column, inGroups, inTransaction, type Sql, type Tx } from "#platform/database/sql";
import type { RawReply } from "#platform/http/call";
import { csvReply } from "#platform/http/csv-reply";
import { toFailure } from "#platform/http/send-refusal";
import { inTurns } from "#platform/in-turns";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { withTable } from "#platform/sheets/read-off-thread";
import { hashToken } from "#platform/tokens";
import { type FixtureTable, fixtureSheet, sheetTitles, writeRows } from "./fixture-sheet.ts";
import { upcoming } from "./read-fixtures.ts";
import { readMatches, type SheetMatch } from "./read-matches.ts";
import { refuse } from "./refusals.ts";
import { isBeforeStart, matchName } from "./rules.ts";
import { isSameMatch, listRealFeedFixtures } from "./same-match.ts";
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
const MATCHES_AT_ONCE = 100;
const MOST_LISTED = 500;

type Change = SheetMatch & { before?: ListedFixture; details: string[] };

interface Plan {
  changes: Change[];
  report: ImportReport;
}

export function checkImport(
  platform: Platform,
  file: Uint8Array,
  options: ImportOptions,
): Promise<ImportReport | Refusal> {
  return withTable(file, fixtureSheet, options, async (table) => {
    const plan = await planImport(platform, table, options);
    return isRefusal(plan) ? plan : plan.report;
  });
}

/** It locks nothing, so bets on the fixtures go on meanwhile. */
async function planImport(
  platform: Platform,
  table: FixtureTable,
  { dateOrder }: ImportOptions,
): Promise<Plan | Refusal> {
  const read = await readMatches(platform, table, dateOrder);
  if (isRefusal(read)) return read;
  const { matches, problems } = read;
  const stored = await findListed(platform.db, matches);
  const fed = await listRealFeedFixtures(platform.db, platform.clock.now());

  const compared: Change[] = [];
  for await (const match of inTurns(matches)) {
    const before = stored.get(match.matchKey);
    const twin = before ? undefined : fed.find((fixture) => isSameMatch(fixture, match.listing));
    if (twin) {
      problems.push({ row: match.row, message: `The odds feed already lists ${matchName(twin)}.` });
    } else if (!before || isBeforeStart(before, platform.clock.now())) {
      compared.push({
        ...match,
        before,
        details: detailsOf(match, before, platform.config.timeZone),
      });
    } else {
      const closed = refuse("fixture_closed", { match: matchName(before) });
      problems.push({
        row: match.row,
        message: toFailure(closed, platform.config.currency).message,
      });
    }
  }
  const changes = compared.filter(({ details }) => details.length > 0);
  const report = {
    ...summarise(changes),
    unchanged: compared.length - changes.length,
    problemCount: problems.length,
    problems: problems.sort((first, second) => first.row - second.row).slice(0, MOST_LISTED),
    ignoredColumns: table.ignoredColumns,
    outline: table.outline,
  };
  return { changes, report };
}

async function findListed(
  db: Sql,
  matches: SheetMatch[],
): Promise<Map<string | null, ListedFixture>> {
  const listed = new Map<string | null, ListedFixture>();
  for await (const group of inTurns(inGroups(matches, MATCHES_AT_ONCE))) {
    const fixtures = await fixturesIn(db)
      .where(isAmong("matchKey", column(group, "matchKey")))
      .execute();
    for (const fixture of await withPrices(db, fixtures)) listed.set(fixture.matchKey, fixture);
  }
  return listed;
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
    changes: changes.slice(0, MOST_LISTED).map(showChange),
  };
}

function showChange({ row, listing, details }: Change): ImportReport["changes"][number] {
  return { row, match: matchName(listing), details };
}

export function applyImport(
  platform: Platform,
  author: Author,
  file: Uint8Array,
  options: ImportOptions,
): Promise<ImportReport | Refusal> {
  return withTable(file, fixtureSheet, options, async (table) => {
    const plan = await planImport(platform, table, options);
    if (isRefusal(plan)) return plan;
    const { changes, report } = plan;
    const [first] = report.problems;
    if (first) {
      const facts = { count: report.problemCount, row: first.row, problem: first.message };
      return refuse("fixture_import_has_problems", facts);
    }
    if (changes.length === 0) return report;
    const isOutdated = (options.fingerprint ?? report.fingerprint) !== report.fingerprint;
    if (isOutdated) return refuse("fixture_import_outdated");
    return inTransaction(platform.patientDb, async (tx) => {
      if (!(await writeChanges(tx, changes, platform.clock.now())))
        return refuse("fixture_import_outdated");
      for (const group of inGroups(changes, MOST_LISTED)) {
        await recordChange(tx, author, {
          action: "sports.import",
          subject: "fixtures",
          after: group.map(showChange),
        });
      }
      return report;
    });
  });
}

/** Fails if someone else has just added or changed one of the matches. */
async function writeChanges(tx: Tx, changes: Change[], now: Date): Promise<boolean> {
  // New matches go first, so that the locks on listed ones are held for the least time.
  for await (const { listing, matchKey } of inTurns(changes.filter(({ before }) => !before))) {
    if (!(await insertListing(tx, listing, { matchKey }))) return false;
  }
  const updates = changes.flatMap(({ before, listing }) => (before ? [{ before, listing }] : []));
  updates.sort((first, second) => Number(first.before.id - second.before.id));
  for await (const { before, listing } of inTurns(updates)) {
    const locked = await fixturesIn(tx)
      .where("id", "=", before.id)
      .forNoKeyUpdate()
      .executeTakeFirst();
    if (locked?.version !== before.version || !isBeforeStart(locked, now)) return false;
    await updateListing(tx, before.id, listing, { version: before.version + 1 });
  }
  return true;
}

export function sampleFixtures({ clock, config }: Platform): RawReply {
  const starts = `${dayOf(shifted(clock.now(), 7 * DAY), config.timeZone)} 19:30`;
  const football = ["Football", "Sample Cup", "Perlas United", "Real Amihan", starts];
  const basketball = ["Basketball", "Sample League", "Habagat Storm", "Tala Comets", starts];
  return csvReply("fixtures-sample.csv", sheetTitles, [
    [...football, ..."2.10,3.30,3.40,-0.25,1.90,1.90,2.5,1.95,1.85".split(",")],
    [...football, ...",,,-0.75,2.35,1.58,,,".split(",")],
    [...basketball, ..."1.65,,2.25,-4.5,1.91,1.91,184.5,1.87,1.93".split(",")],
  ]);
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
