import type { Money } from "#maths/money";
import type { Sql } from "#platform/database/sql";

declare module "#platform/database/sql" {
  interface Tables {
    roundMoves: { roundId: bigint; moves: unknown; movedAt: Date };
  }
}

export interface OpenRound {
  id: bigint;
  memberId: bigint;
  gameId: string;
  stake: Money;
  bet: unknown;
  mathsVersion: number;
  seedPairId: bigint;
  nonce: number;
  moves: unknown[];
  movedAt: Date;
}

/** The unfinished rounds of several steps. A member has at most one in each game. */
export function findOpenRounds(db: Sql, memberIds: bigint[]): Promise<OpenRound[]> {
  return db
    .selectFrom("rounds")
    .innerJoin("roundMoves", "roundMoves.roundId", "rounds.id")
    .select(["id", "memberId", "gameId", "stake", "bet", "moves", "movedAt"])
    .select(["mathsVersion", "seedPairId", "nonce"])
    .where((where) => where("memberId", "=", where.fn.any(where.val(memberIds))))
    .where("status", "=", "open")
    .$castTo<OpenRound>()
    .execute();
}
