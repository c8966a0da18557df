import { Readable } from "node:stream";
import { sql } from "kysely";
import { toDecimal } from "#maths/money";
import { type Author, recordChange } from "#modules/base/audit";
import { isRealAccount, type Member, readMember } from "#modules/people/members";
import type { RawReply } from "#platform/http/call";
import type { Keyring } from "#platform/keyring";
import type { Platform } from "#platform/platform";
import { type Holding, rowsOf } from "./holdings/holding.ts";
import { holdings } from "./holdings/index.ts";
import { noteDownload } from "./requests.ts";

type Reader = "player" | "staff";
type Row = Record<string, unknown>;

const ROWS_AT_ONCE = 1_000;
const PICTURES_AT_ONCE = 10;

function toJson(value: unknown): string {
  return JSON.stringify(value, (_, item: unknown) =>
    typeof item === "bigint" ? toDecimal(item) : item,
  );
}

function asPicture(content: Uint8Array): string {
  return `data:image/webp;base64,${Buffer.from(content).toString("base64")}`;
}

function opened(keyring: Keyring, row: Row): Row {
  const fields = Object.entries(row).flatMap(([name, value]): [string, unknown][] => {
    if (value instanceof Uint8Array) return [[name, asPicture(value)]];
    if (!name.startsWith("sealed")) return [[name, value]];
    if (typeof value !== "string") return [];
    const plain = keyring.open(value);
    if (name === "sealedPicture") return [["picture", asPicture(plain)]];
    if (name === "sealedIdNumber") return [["idNumber", plain.toString()]];
    return Object.entries(JSON.parse(plain.toString()));
  });
  return Object.fromEntries(fields);
}

async function* rowsAsJson(
  { db, keyring }: Platform,
  member: Member,
  holding: Holding,
  columns: string,
): AsyncIterable<string> {
  const key = sql.ref(`${holding.table}.${holding.key ?? "id"}`);
  const limit = columns.includes("picture") ? PICTURES_AT_ONCE : ROWS_AT_ONCE;
  for (let after: string | undefined; ; ) {
    const { rows } = await sql<{ pageKey: string }>`
      select ${key}::text as page_key, ${sql.raw(columns)} from ${sql.table(holding.table)}
      where (${rowsOf(holding, member)}) and ${after === undefined ? sql`true` : sql`${key} > ${after}`}
      order by ${key} limit ${limit}`.execute(db);
    const lines = rows.map(({ pageKey: _, ...row }) => `\n${toJson(opened(keyring, row))}`);
    if (lines.length > 0) yield `${after === undefined ? "" : ","}${lines.join(",")}`;
    if (rows.length < limit) return;
    after = rows.at(-1)?.pageKey;
  }
}

async function* wholeCopy(
  platform: Platform,
  member: Member,
  reader: Reader,
): AsyncIterable<string> {
  yield `{"madeAt": ${toJson(platform.clock.now())}`;
  for (const [name, holding] of Object.entries(holdings)) {
    const columns = [holding.player, reader === "staff" && holding.staff]
      .filter(Boolean)
      .join(", ");
    if (!columns) continue;
    const isList = name !== "account";
    yield `,\n"${name}": ${isList ? "[" : ""}`;
    yield* rowsAsJson(platform, member, holding, columns);
    if (isList) yield "]";
  }
  yield "}\n";
}

/** Streamed a page at a time, because a keen player has very many bets. */
function asFile(name: string, copy: AsyncIterable<string>): RawReply {
  return {
    body: Readable.from(copy, { objectMode: false }),
    headers: {
      "content-disposition": `attachment; filename="${name}.json"`,
      "cache-control": "no-store",
    },
  };
}

export async function copyOwnData(platform: Platform, memberId: bigint): Promise<RawReply> {
  const member = await readMember(platform.db, memberId);
  if (isRealAccount(member.type)) await noteDownload(platform, memberId);
  return asFile("my-data", wholeCopy(platform, member, "player"));
}

/** Logged first, so that nothing is sent if the log cannot be written. */
export async function copyForStaff(
  platform: Platform,
  author: Author,
  member: Member,
  reader: Reader,
): Promise<RawReply> {
  const name = reader === "staff" ? "dossier" : "data";
  const subject = `player:${member.username}`;
  await recordChange(platform.db, author, { action: `player.export-${name}`, subject });
  return asFile(`${name}-${member.publicId}`, wholeCopy(platform, member, reader));
}
