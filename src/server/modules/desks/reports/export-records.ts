import { type RawBuilder, sql } from "kysely";
import { accountName } from "#contract/admin/names";
import type { Period } from "#contract/admin/reports";
import { toDecimal } from "#maths/money";
import type { StaffCaller } from "#modules/people/staff";
import { endOfDay, startOfDay } from "#platform/calendar";
import type { Sql } from "#platform/database/sql";
import type { RawReply } from "#platform/http/call";
import { csvReply } from "#platform/http/csv-reply";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { fileName, runExport } from "./exports.ts";

type Fragment = RawBuilder<unknown>;
/** A bigint is money. */
type Cell = string | bigint | null;

/** A download of one table's rows in a period. */
interface Listing {
  table: string;
  joins: Fragment;
  /** A row is listed if one of these moments of its own is in the period. */
  moments: string[];
  columns(local: (moment: string) => Fragment): Record<string, Fragment>;
  order?: Fragment;
  /** Narrows the joined tables to the stretch of ids that is being read. */
  narrow?(first: bigint, last: bigint): Fragment;
}

const IDS_A_STRETCH = 2_000n;

const withPlayer = sql`join members on members.id = own.member_id`;
const payment = {
  Reference: sql`own.public_id`,
  "Player id": sql`members.public_id`,
  Player: sql`username`,
  Method: sql`method_name`,
  Provider: sql`provider`,
  Status: sql`own.status`,
  Amount: sql`amount`,
  "Of which fee": sql`fee`,
};

const listings = {
  deposits: {
    table: "deposits",
    joins: withPlayer,
    moments: ["created_at", "paid_at"],
    columns: (local) => ({
      ...payment,
      Started: local("created_at"),
      Paid: local("paid_at"),
      "Outside reference": sql`coalesce(provider_payment_id, closing_reference, transfer_reference)`,
      "Closed by": sql`closed_by`,
    }),
  },
  withdrawals: {
    table: "withdrawals",
    joins: withPlayer,
    moments: ["created_at", "paid_at", "reversed_at"],
    columns: (local) => ({
      ...payment,
      Requested: local("created_at"),
      Paid: local("paid_at"),
      Reversed: local("reversed_at"),
      To: sql`destination`,
      "Outside reference": sql`closing_reference`,
      "Approved by": sql`approved_by`,
      "Closed by": sql`closed_by`,
    }),
  },
  journal: {
    table: "transfers",
    joins: sql`
      join entries on transfer_id = own.id and book = 'real'
      left join members on members.id = entries.member_id`,
    moments: ["created_at"],
    narrow: (first, last) => sql`transfer_id between ${first} and ${last}`,
    order: sql`own.id, entries.id`,
    columns: (local) => ({
      Transfer: sql`own.id::text`,
      Time: local("created_at"),
      Kind: sql`kind`,
      Reference: sql`reference`,
      Account: sql`account`,
      "Player id": sql`members.public_id`,
      Debit: sql`case when amount < 0 then -amount end`,
      Credit: sql`case when amount > 0 then amount end`,
      Reason: sql`reason`,
      Author: sql`author`,
    }),
  },
  audit: {
    table: "audit_log",
    joins: sql``,
    moments: ["at"],
    columns: (local) => ({
      Entry: sql`own.id::text`,
      Time: local("at"),
      Author: sql`author`,
      Address: sql`address`,
      Action: sql`action`,
      Subject: sql`subject`,
      Before: sql`nullif(before::text, 'null')`,
      After: sql`nullif(after::text, 'null')`,
      Reason: sql`reason`,
    }),
  },
} satisfies Record<string, Listing>;

type RecordKind = keyof typeof listings;

export function exportRecords(
  platform: Platform,
  kind: RecordKind,
  { caller, query }: { caller: StaffCaller; query: Period },
): Promise<RawReply | Refusal> {
  return runExport(platform, caller, kind, query, (source) => recordsCsv(source, kind, query));
}

/** Reads a stretch of ids at a time, so that neither memory nor any statement grows with the period. */
function recordsCsv(platform: Platform, kind: RecordKind, period: Period): RawReply {
  const { timeZone } = platform.config;
  const listing: Listing = listings[kind];
  const [start, end] = [startOfDay(period.from, timeZone), endOfDay(period.to, timeZone)];
  const own = (moment: string): Fragment => sql.ref(`own.${moment}`);
  const within = listing.moments.map((at) => sql`${own(at)} >= ${start} and ${own(at)} < ${end}`);
  const isInPeriod = sql`(${sql.join(within, sql` or `)})`;
  const columns = listing.columns(
    (moment) => sql`to_char(${own(moment)} at time zone ${timeZone}, 'YYYY-MM-DD HH24:MI:SS')`,
  );
  const titles = Object.keys(columns);

  async function* rows(): AsyncGenerator<(string | null)[]> {
    const { first, last } = await findEnds(platform.patientDb, listing, isInPeriod);
    for (let from = first; from <= last; from += IDS_A_STRETCH) {
      const stretch = await readStretch(platform.db, listing, columns, isInPeriod, from);
      for (const cells of stretch) yield cells.map((cell, place) => show(cell, titles[place]));
    }
  }
  return csvReply(fileName(kind, period), titles, rows());
}

async function findEnds(
  db: Sql,
  { table }: Listing,
  isInPeriod: Fragment,
): Promise<{ first: bigint; last: bigint }> {
  // Adding zero keeps the planner from walking the whole primary key in search of either end.
  const { rows } = await sql<{ first: bigint | null; last: bigint | null }>`
    select min(id + 0) as first, max(id + 0) as last from ${sql.table(table)} as own where ${isInPeriod}
  `.execute(db);
  return { first: rows[0]?.first ?? 1n, last: rows[0]?.last ?? 0n };
}

async function readStretch(
  db: Sql,
  { table, joins, narrow, order = sql`own.id` }: Listing,
  columns: Record<string, Fragment>,
  isInPeriod: Fragment,
  first: bigint,
): Promise<Cell[][]> {
  const last = first + IDS_A_STRETCH - 1n;
  const cells = Object.values(columns).map((cell, place) => sql`${cell} as ${sql.id(`c${place}`)}`);
  const { rows } = await sql<Record<string, Cell>>`
    select ${sql.join(cells)} from ${sql.table(table)} as own ${joins}
    where own.id between ${first} and ${last} and ${narrow?.(first, last) ?? sql`true`} and ${isInPeriod}
    order by ${order}`.execute(db);
  return rows.map((row) => Object.values(row));
}

function show(cell: Cell, title: string | undefined): string | null {
  if (typeof cell === "bigint") return toDecimal(cell);
  return title === "Account" && cell ? accountName(cell) : cell;
}
