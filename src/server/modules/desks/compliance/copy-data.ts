import { Readable } from "node:stream";
import { sql } from "kysely";
import { toDecimal } from "#maths/money";
import { readIdentityDetails, readMember } from "#modules/people/members";
import type { Sql } from "#platform/database/sql";
import type { RawReply } from "#platform/http/call";
import type { Platform } from "#platform/platform";

const PAGE_SIZE = 1_000;

/** Columns are named one by one, so that no secret is copied by accident. A bigint is money. */
const LISTS = {
  identityChecks: [
    "identity_checks",
    "status, legal_name, birthday, id_type, submitted_at, reason",
  ],
  saferPlay: ["protection_history", "at, detail"],
  logins: ["login_attempts", "created_at, method, result, address, user_agent"],
  messages: ["inbox_messages", "sent_at, title, body"],
  deposits: ["deposits", "created_at, public_id as reference, method, amount, status"],
  withdrawals: [
    "withdrawals",
    "created_at, public_id as reference, destination, amount, fee, status",
  ],
  chat: ["chat_messages", "sent_at, sender, text"],
  bets: ["rounds", "placed_at, id::text as round_id, game_id, status, stake, payout"],
  transactions: [
    "entries",
    `(select created_at from transfers where id = transfer_id),
     (select kind from transfers where id = transfer_id), account, amount, balance_after`,
  ],
} as const;

function toJson(value: unknown): string {
  return JSON.stringify(value, (_, item: unknown) =>
    typeof item === "bigint" ? toDecimal(item) : item,
  );
}

async function* listOf(
  db: Sql,
  memberId: bigint,
  [table, columns]: readonly [string, string],
): AsyncIterable<string> {
  for (let after = 0n; ; ) {
    const { rows } = await sql<{ position: bigint }>`
      select id as position, ${sql.raw(columns)} from ${sql.table(table)}
      where member_id = ${memberId} and id > ${after} order by id limit ${PAGE_SIZE}`.execute(db);
    const last = rows.at(-1);
    if (!last) return;
    const lines = rows.map(({ position: _, ...row }) => `\n${toJson(row)}`);
    yield `${after === 0n ? "" : ","}${lines.join(",")}`;
    after = last.position;
  }
}

async function* wholeCopy(platform: Platform, memberId: bigint): AsyncIterable<string> {
  const { db } = platform;
  const member = await readMember(db, memberId);
  const { username, nickname, payeeName, birthday, mobileNum, email, createdAt } = member;
  const details = await readIdentityDetails(platform, db, memberId);
  const account = { username, nickname, payeeName, birthday, mobileNum, email, createdAt };
  yield `{"account": ${toJson({ ...account, ...details })}`;
  for (const [name, source] of Object.entries(LISTS)) {
    yield `,\n"${name}": [`;
    yield* listOf(db, memberId, source);
    yield "]";
  }
  yield "}\n";
}

/** Streamed a page at a time, because a keen player has very many bets. */
export function copyData(platform: Platform, memberId: bigint): RawReply {
  return {
    body: Readable.from(wholeCopy(platform, memberId), { objectMode: false }),
    headers: {
      "content-disposition": 'attachment; filename="my-data.json"',
      "cache-control": "no-store",
    },
  };
}
