import { sql } from "kysely";
import type { Money } from "#maths/money";
import type { Book } from "#modules/base/ledger";
import { column, type Sql, type Tx, type WithDefaults } from "#platform/database/sql";

declare module "#platform/database/sql" {
  interface Tables {
    rounds: WithDefaults<Round, "id" | "countsForBonus" | "isFree"> & {
      reversedAt: Date | null;
      replacesId: bigint | null;
      /** On a replacement or a further payout: the round as it was first placed. */
      firstId: bigint | null;
      atRisk: Money | null;
    };
  }
}

export interface Round {
  id: bigint;
  memberId: bigint;
  book: Book;
  gameId: string;
  status: "open" | "settled" | "refunded" | "reversed";
  stake: Money;
  bonusStake: Money;
  payout: Money;
  bonusPayout: Money;
  bet: unknown;
  outcome: unknown;
  mathsVersion: number | null;
  seedPairId: bigint | null;
  nonce: number | null;
  /** The bonus that was running, which the bet feeds. */
  bonusId: bigint | null;
  countsForBonus: boolean;
  /** A free spin, whose stake is the house's. */
  isFree: boolean;
  /** Set when the stake only bought chips: how much of them went into pots. */
  wagered: Money | null;
  sharedRound: string | null;
  placedAt: Date;
  settledAt: Date | null;
}

/** Taken after the wallet locks, so a member's round ids rise in the order of play. */
export async function reserveRoundIds(tx: Tx, count: number): Promise<bigint[]> {
  const { rows } = await sql<{ id: bigint }>`
    select nextval('rounds_id_seq') as id from generate_series(1, ${count}::integer)`.execute(tx);
  return column(rows, "id");
}

export async function insertRounds(tx: Tx, rounds: Round[], now: Date): Promise<void> {
  await sql`
    insert into rounds (
      id, member_id, book, game_id, status, stake, bonus_stake, payout, bonus_payout,
      bet, outcome, maths_version, seed_pair_id, nonce, bonus_id, counts_for_bonus, is_free, shared_round,
      placed_at, settled_at
    )
    select *, ${now}::timestamptz, case when status <> 'open' then ${now}::timestamptz end
    from unnest(
      ${column(rounds, "id")}::bigint[],
      ${column(rounds, "memberId")}::bigint[],
      ${column(rounds, "book")}::text[],
      ${column(rounds, "gameId")}::text[],
      ${column(rounds, "status")}::text[],
      ${column(rounds, "stake")}::bigint[],
      ${column(rounds, "bonusStake")}::bigint[],
      ${column(rounds, "payout")}::bigint[],
      ${column(rounds, "bonusPayout")}::bigint[],
      ${rounds.map((round) => JSON.stringify(round.bet))}::json[],
      ${rounds.map((round) => JSON.stringify(round.outcome))}::json[],
      ${column(rounds, "mathsVersion")}::smallint[],
      ${column(rounds, "seedPairId")}::bigint[],
      ${column(rounds, "nonce")}::integer[],
      ${column(rounds, "bonusId")}::bigint[],
      ${column(rounds, "countsForBonus")}::boolean[], ${column(rounds, "isFree")}::boolean[],
      ${column(rounds, "sharedRound")}::text[]
    ) as given (id, member_id, book, game_id, status)`.execute(tx);
}

export function findRounds(db: Sql, ids: bigint[], status: Round["status"]): Promise<Round[]> {
  return (
    db
      .selectFrom("rounds")
      .selectAll()
      .where(sql<boolean>`id = any(${ids}::bigint[])`)
      // Not indexable on purpose: the index of open rounds would be read whole for a few ids.
      .where(sql<boolean>`status || '' = ${status}`)
      .orderBy("id")
      .execute()
  );
}

/** A round that was reversed since keeps its figures, and is found too. */
export async function findSettledRounds(db: Sql, ids: bigint[]): Promise<Round[]> {
  if (ids.length === 0) return [];
  return db
    .selectFrom("rounds")
    .selectAll()
    .where(sql<boolean>`id = any(${ids}::bigint[])`)
    .execute();
}

export async function markReversed(tx: Tx, ids: bigint[], now: Date): Promise<void> {
  await sql`
    update rounds set status = 'reversed', reversed_at = ${now}
    where id = any(${ids}::bigint[])`.execute(tx);
}

export async function insertReplacements(tx: Tx, ids: bigint[]): Promise<Map<bigint, bigint>> {
  const { rows } = await sql<{ id: bigint; replacesId: bigint }>`
    insert into rounds (
      member_id, book, game_id, status, stake, bonus_stake, payout, bonus_payout,
      bet, bonus_id, counts_for_bonus, is_free, shared_round, placed_at, replaces_id, first_id
    )
    select member_id, book, game_id, 'open', stake, bonus_stake, 0, 0,
      bet, bonus_id, counts_for_bonus, is_free, shared_round, placed_at, id, coalesce(first_id, id)
    from rounds where id = any(${ids}::bigint[]) order by id
    returning id, replaces_id`.execute(tx);
  return new Map(rows.map(({ id, replacesId }) => [replacesId, id]));
}

export type ClosedRound = Round & { atRisk?: Money };

export async function saveClosedRounds(tx: Tx, rounds: ClosedRound[], now: Date): Promise<void> {
  await sql`
    update rounds
    set status = given.status, payout = given.payout, bonus_payout = given.bonus_payout,
      outcome = given.outcome, wagered = given.wagered, at_risk = given.at_risk, settled_at = ${now}
    from unnest(
      ${column(rounds, "id")}::bigint[],
      ${column(rounds, "status")}::text[],
      ${column(rounds, "payout")}::bigint[],
      ${column(rounds, "bonusPayout")}::bigint[],
      ${rounds.map((round) => JSON.stringify(round.outcome))}::json[],
      ${column(rounds, "wagered")}::bigint[],
      ${rounds.map((round) => round.atRisk ?? null)}::bigint[]
    ) as given (id, status, payout, bonus_payout, outcome, wagered, at_risk)
    where rounds.id = given.id`.execute(tx);
}

/** An unfinished round that draws on the member's seeds, if there is one. */
export function findOpenSeededRound(
  db: Sql,
  memberId: bigint,
): Promise<{ gameName: string } | undefined> {
  return db
    .selectFrom("rounds")
    .innerJoin("games", "games.gameId", "rounds.gameId")
    .select("games.name as gameName")
    .where("memberId", "=", memberId)
    .where("rounds.status", "=", "open")
    .where("seedPairId", "is not", null)
    .limit(1)
    .executeTakeFirst();
}
