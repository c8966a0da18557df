import { type RawBuilder, sql } from "kysely";
import type * as contract from "#contract/commissions";
import type { ReplyOf } from "#contract/endpoint";
import { foldUsername } from "#maths/account-rules";
import { toDecimal } from "#maths/money";
import { toPage } from "#platform/database/pages";
import { column, type Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Paging, StoredContract, StoredStatement } from "./store.ts";

interface Filter extends Paging {
  agentId?: bigint;
  payerId?: bigint;
  username?: string;
  kind?: string;
  status?: string;
}

interface Page<Item> {
  list: Item[];
  nextCursor: string | null;
}

type Named<Row> = Row & { agent: string; payer: string | null };

export function sideOf(
  memberId: bigint,
  side: "own" | "given",
): Pick<Filter, "agentId" | "payerId"> {
  return side === "own" ? { agentId: memberId } : { payerId: memberId };
}

async function readRows<Row>(
  db: Sql,
  table: "agent_contracts" | "agent_statements",
  filter: Filter,
): Promise<Named<Row>[]> {
  const { agentId, payerId, username, kind, status, cursor, limit } = filter;
  const conditions = [
    agentId && sql`agent_id = ${agentId}`,
    payerId && sql`payer_id = ${payerId}`,
    username && sql`agents.username = ${foldUsername(username)}`,
    kind && sql`kind = ${kind}`,
    status && sql`listed.status = ${status}`,
    cursor && sql`listed.id < ${cursor}`,
  ].filter((condition): condition is RawBuilder<unknown> => Boolean(condition));
  const { rows } = await sql<Named<Row>>`
    select listed.*, agents.username as agent, payers.username as payer
    from ${sql.table(table)} as listed
    join members as agents on agents.id = agent_id
    left join members as payers on payers.id = payer_id
    where ${sql.join([sql`true`, ...conditions], sql` and `)}
    order by listed.id desc limit ${limit + 1}`.execute(db);
  return rows;
}

export async function listContracts(
  { db, clock }: Platform,
  filter: Filter,
): Promise<Page<contract.AgentContract>> {
  const rows = await readRows<StoredContract>(db, "agent_contracts", filter);
  return toPage(rows, filter.limit, (row) => ({
    ...row,
    id: String(row.id),
    state: stateOf(row, clock.now()),
    offeredAt: row.offeredAt.toISOString(),
    startsAt: row.startsAt?.toISOString() ?? null,
    endsAt: row.endsAt?.toISOString() ?? null,
  }));
}

function stateOf(
  { status, startsAt, endsAt }: StoredContract,
  now: Date,
): contract.AgentContract["state"] {
  if (status !== "accepted") return status;
  const start = startsAt ?? now;
  if (endsAt && (endsAt <= now || endsAt <= start)) return "ended";
  return start > now ? "upcoming" : "running";
}

export async function listStatements(
  { db }: Platform,
  filter: Filter,
): Promise<Page<contract.AgentStatement & { decidedBy: string | null }>> {
  const rows = await readRows<StoredStatement>(db, "agent_statements", filter);
  return toPage(rows, filter.limit, (row) => ({
    ...row,
    id: String(row.id),
    startsAt: row.startsAt.toISOString(),
    endsAt: row.endsAt.toISOString(),
    amount: toDecimal(row.amount),
  }));
}

export async function checkContracts(
  db: Sql,
  memberId: bigint,
): Promise<ReplyOf<typeof contract.checkContracts>> {
  const offers = await db
    .selectFrom("agentContracts")
    .select("kind")
    .where("agentId", "=", memberId)
    .where("status", "=", "offered")
    .execute();
  const kinds = column(offers, "kind");
  return {
    dailysalreqtype: kinds.includes("daily"),
    divtypecompperiodreq: kinds.includes("dividend"),
    contracthoursalreq: kinds.includes("hourly"),
  };
}
