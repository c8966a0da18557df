import type { RoundDetail, WaitingVoid } from "#contract/admin/rounds";
import { newestFirst, type Page, type Paging, toPage } from "#platform/database/pages";
import type { RowOf, Sql } from "#platform/database/sql";
import { isRefusal } from "#platform/refusal";
import { planEnding } from "./plan-ending.ts";
import type { NamedRound } from "./store.ts";
import { endingRound } from "./void-round.ts";

function waitingVoids(db: Sql) {
  return db
    .selectFrom("approvals")
    .innerJoin("rounds", "rounds.id", "subjectId")
    .innerJoin("games", "games.gameId", "rounds.gameId")
    .innerJoin("members", "members.id", "rounds.memberId")
    .select(["approvals.id", "subjectId", "details", "reason", "proposedBy", "proposedAt"])
    .select(["games.name as gameName", "publicId", "username"])
    .where("approvals.kind", "=", endingRound.kind)
    .where("approvals.status", "=", "waiting");
}

export async function listWaitingVoids(db: Sql, paging: Paging): Promise<Page<WaitingVoid>> {
  const rows = await waitingVoids(db).$call(newestFirst(paging, "approvals.id")).execute();
  return toPage(rows, paging.limit, present);
}

/** What staff may do about a round, and what already waits. */
export async function readVoidability(
  db: Sql,
  round: NamedRound,
): Promise<Pick<RoundDetail, "voidBar" | "voidsAlso" | "waitingVoid">> {
  const plan = await planEnding(db, round, "void");
  const waiting = await waitingVoids(db).where("subjectId", "=", round.id).executeTakeFirst();
  const rounds = isRefusal(plan) ? [] : plan.rounds;
  return {
    voidBar: isRefusal(plan) ? plan.template : null,
    voidsAlso: rounds.filter(({ id }) => id !== round.id).map(({ id }) => String(id)),
    waitingVoid: waiting ? present(waiting) : null,
  };
}

function present(row: RowOf<typeof waitingVoids>): WaitingVoid {
  const { gameName, reason, proposedBy } = row;
  return {
    ...(row.details as Pick<WaitingVoid, "action" | "amount">),
    id: String(row.id),
    roundId: String(row.subjectId),
    player: { id: row.publicId, username: row.username },
    gameName,
    reason,
    proposedBy,
    proposedAt: row.proposedAt.toISOString(),
  };
}
