import type { ImportAction, PlayerImport } from "#contract/admin/player-imports";
import { type Approval, confirm, discard, lapse, propose } from "#modules/base/approvals";
import { type Author, recordChange } from "#modules/base/audit";
import { DAY, shifted } from "#platform/clock";
import { inTransaction, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { presentImport } from "./read-imports.ts";
import { refuse } from "./refusals.ts";
import { deleteRows, findImport, lockImports, type StoredImport, updateImport } from "./store.ts";
import { checkMayUndo } from "./undo-import.ts";

type State = PlayerImport["state"];

/** "start" is the command line's, where whoever holds the database needs no second person. */
type Action = ImportAction | "start";

const importMoves: Record<State, Partial<Record<Action, State>>> = {
  reading: {},
  checked: { propose: "waiting", start: "running" },
  waiting: { approve: "running", reject: "rejected" },
  rejected: {},
  running: { undo: "undoing" },
  stopped: { undo: "undoing" },
  done: { undo: "undoing" },
  undoing: {},
  undone: {},
};

const importingPlayers: Approval = { kind: "player_import" };
const ROWS_KEPT_FOR = 7 * DAY;

export function moveImport(
  platform: Platform,
  author: Author,
  id: bigint,
  { action, reason }: { action: Action; reason: string },
): Promise<PlayerImport | Refusal> {
  return inTransaction(platform.patientDb, async (tx) => {
    await lockImports(tx);
    const stored = await findImport(tx, id);
    if (!stored) return refuse("import_not_found");
    const state = importMoves[stored.state][action];
    if (!state) return refuse("import_moved_on", { state: stored.state });
    const refusal = await prepare(platform, tx, author, stored, { action, reason });
    if (isRefusal(refusal)) return refusal;

    if (state === "rejected" || state === "undoing") await deleteRows(tx, id);
    const approvedBy = action === "approve" ? author.username : undefined;
    const change = { subject: `import:${id}`, after: stored.totals, reason };
    await recordChange(tx, author, { action: `import.${action}`, ...change });
    return presentImport(await updateImport(tx, id, { state, approvedBy, changedAt: author.now }));
  });
}

async function prepare(
  platform: Platform,
  tx: Tx,
  author: Author,
  stored: StoredImport,
  { action, reason }: { action: Action; reason: string },
): Promise<unknown> {
  const decision = { subjectId: stored.id, reason };
  if (action === "approve") return confirm(tx, author, importingPlayers, decision);
  if (action === "reject") return discard(tx, author, importingPlayers, decision);
  if (action === "undo") return checkMayUndo(platform, tx, stored);
  if (stored.problemCount > 0)
    return refuse("players_have_problems", { count: stored.problemCount });
  if (stored.totals.players === 0) return refuse("import_empty");
  if (action === "start") return undefined;
  // Or its author could have a colleague propose it, and then approve it.
  if (stored.startedBy !== author.username) return refuse("import_not_found");
  return propose(platform, tx, author, importingPlayers, decision);
}

/** Starts a checked file, or gives the import of the same rows that was cut off. */
export async function startAtOnce(
  platform: Platform,
  author: Author,
  id: bigint,
): Promise<PlayerImport | Refusal> {
  const imports = platform.db.selectFrom("playerImports");
  const unfinished = await imports
    .selectAll()
    .where("state", "=", "running")
    .where("digest", "=", imports.select("digest").where("id", "=", id))
    .executeTakeFirst();
  if (unfinished) return presentImport(unfinished);
  return moveImport(platform, author, id, { action: "start", reason: "From the command line" });
}

/** A proposal lapses after a week, and a stopped import's rows are then deleted too. */
export function forgetOldRows({ patientDb, clock }: Platform): Promise<void> {
  return inTransaction(patientDb, async (tx) => {
    await lockImports(tx);
    const old = await tx
      .selectFrom("playerImports")
      .select(["id", "state"])
      .where("state", "in", ["waiting", "stopped"])
      .where("changedAt", "<", shifted(clock.now(), -ROWS_KEPT_FOR))
      .execute();
    for (const { id, state } of old) {
      await deleteRows(tx, id);
      await lapse(tx, importingPlayers, id);
      if (state === "waiting") await updateImport(tx, id, { state: "rejected" });
    }
  });
}
