import { sql } from "kysely";
import type { LimitName, LimitPeriod } from "#maths/limits";
import type { Json, Sql, Tx } from "#platform/database/sql";

export type BreakKind = "time_out" | "exclusion";

/** What the player or staff chose. */
interface Choices {
  breakKind: BreakKind | null;
  breakUntil: Date | null;
  isRestricted: boolean;
  realityMinutes: number | null;
}

/** What play has come to. Every bet changes it. */
export type Tally = Record<`${LimitPeriod}${"Wager" | "Loss"}`, bigint> & {
  memberId: bigint;
  countedDay: string | null;
  openStakes: bigint;
  sittingStartedAt: Date | null;
  sittingNet: bigint;
  realityCheckedAt: Date | null;
  lastBetAt: Date | null;
  lastSessionId: bigint | null;
};

type Limits = Partial<Record<LimitName, string>>;

export type Safeguards = Choices & Tally & { limits: Limits };

declare module "#platform/database/sql" {
  interface Tables {
    safeguards: Partial<Choices & Tally> & { memberId: bigint; limits?: Json<Limits> };
    limitRaises: { memberId: bigint; name: LimitName; amount: bigint | null; readyAt: Date };
  }
}

function untouched(memberId: bigint): Safeguards {
  return {
    memberId,
    limits: {},
    breakKind: null,
    breakUntil: null,
    isRestricted: false,
    realityMinutes: null,
    countedDay: null,
    dayWager: 0n,
    weekWager: 0n,
    monthWager: 0n,
    dayLoss: 0n,
    weekLoss: 0n,
    monthLoss: 0n,
    openStakes: 0n,
    sittingStartedAt: null,
    sittingNet: 0n,
    realityCheckedAt: null,
    lastBetAt: null,
    lastSessionId: null,
  };
}

/** Gives a look-up that answers for every member, whether or not they have a row yet. */
export async function loadSafeguards(
  db: Sql,
  memberIds: bigint[],
): Promise<(memberId: bigint) => Safeguards> {
  const { rows } = await sql<Safeguards>`
    select * from safeguards where member_id = any(${memberIds}::bigint[])`.execute(db);
  const byMember = new Map(rows.map((row) => [row.memberId, row]));
  return (memberId) => {
    const safeguards = byMember.get(memberId) ?? untouched(memberId);
    byMember.set(memberId, safeguards);
    return safeguards;
  };
}

export async function readSafeguards(db: Sql, memberId: bigint): Promise<Safeguards> {
  return (await loadSafeguards(db, [memberId]))(memberId);
}

/** The caller holds the member's wallet lock. */
export async function saveChoices(
  tx: Tx,
  memberId: bigint,
  { limits, ...others }: Partial<Omit<Safeguards, "memberId">>,
): Promise<void> {
  const changes = { ...others, limits: limits && JSON.stringify(limits) };
  await tx
    .insertInto("safeguards")
    .values({ memberId, ...changes })
    .onConflict((conflict) => conflict.column("memberId").doUpdateSet(changes))
    .execute();
}
