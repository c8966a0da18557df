import type { Generated, Selectable, Updateable } from "kysely";
import type { FileTotals, PlayerImport } from "#contract/admin/player-imports";
import {
  type DefaultedJson,
  type Sql,
  type Tables,
  type Tx,
  takeTurns,
} from "#platform/database/sql";

declare module "#platform/database/sql" {
  interface Tables {
    playerImports: {
      id: Generated<bigint>;
      state: PlayerImport["state"];
      fileName: string;
      digest: Generated<string>;
      totals: DefaultedJson<FileTotals>;
      players: Generated<number>;
      balances: Generated<bigint>;
      added: Generated<number>;
      matches: Generated<number>;
      problemCount: Generated<number>;
      startedBy: string;
      approvedBy: string | null;
      changedAt: Date;
    };
    importRows: {
      importId: bigint;
      place: number;
      username: string | null;
      oldId: string | null;
      mobileNum: string | null;
      isMobileVerified: boolean;
      idNumberHash: string | null;
      isOnBreak: boolean;
      upline: string | null;
      isAgent: boolean | null;
      rates: number[];
      depth: number | null;
      balance: bigint;
      fingerprint: string;
      problems: string[];
      sealedPlayer: string;
    };
    importedPlayers: {
      memberId: bigint;
      importId: bigint;
      oldId: string | null;
      fingerprint: string;
    };
  }
}

export type StoredImport = Selectable<Tables["playerImports"]>;
export type StagedRow = Selectable<Tables["importRows"]>;

export function findImport(db: Sql, id: bigint): Promise<StoredImport | undefined> {
  return db.selectFrom("playerImports").selectAll().where("id", "=", id).executeTakeFirst();
}

export function updateImport(
  db: Sql,
  id: bigint,
  changes: Updateable<Tables["playerImports"]>,
): Promise<StoredImport> {
  const update = db.updateTable("playerImports").set(changes).where("id", "=", id);
  return update.returningAll().executeTakeFirstOrThrow();
}

export async function deleteRows(db: Sql, importId: bigint): Promise<void> {
  await db.deleteFrom("importRows").where("importId", "=", importId).execute();
}

/** Every batch and every change of state takes turns, whichever process makes it. */
export function lockImports(tx: Tx): Promise<void> {
  return takeTurns(tx, "player imports");
}
