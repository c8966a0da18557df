import type { Generated } from "kysely";
import type { Adjustment } from "#contract/admin/players";
import type { Money } from "#maths/money";
import type { RowOf, Sql } from "#platform/database/sql";

declare module "#platform/database/sql" {
  interface Tables {
    adjustments: {
      id: Generated<bigint>;
      memberId: bigint;
      amount: Money;
      reason: string;
      status: Adjustment["status"];
      requestedBy: string;
      requestedAt: Date;
      decidedBy: string | null;
      decisionReason: string | null;
    };
  }
}

/** Rounds, each with its game's and its player's names. */
export function namedRounds(db: Sql) {
  return db
    .selectFrom("rounds")
    .innerJoin("games", "games.gameId", "rounds.gameId")
    .innerJoin("members", "members.id", "rounds.memberId")
    .selectAll("rounds")
    .select(["games.name as gameName", "gameType", "publicId", "username"]);
}

export type NamedRound = RowOf<typeof namedRounds>;

export function findRound(db: Sql, id: bigint): Promise<NamedRound | undefined> {
  return namedRounds(db).where("rounds.id", "=", id).executeTakeFirst();
}
