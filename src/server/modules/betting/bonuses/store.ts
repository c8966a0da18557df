import { type Generated, type Insertable, type Selectable, sql } from "kysely";
import type { Reward, Terms } from "#contract/promotions";
import { money, pesos, smallerOf, toDecimal } from "#maths/money";
import type { DefaultedJson, Sql, Tables } from "#platform/database/sql";

declare module "#platform/database/sql" {
  interface Tables {
    rewards: {
      id: Generated<bigint>;
      memberId: bigint;
      source: Reward["source"];
      cause: string;
      promotionId: bigint | null;
      title: string;
      translations: DefaultedJson<Record<string, { title: string }>>;
      terms: { __select__: Terms | null; __insert__: string | undefined; __update__: never };
      status: Reward["status"];
      amount: Generated<bigint>;
      turnoverRequired: Generated<bigint>;
      turnoverDone: Generated<bigint>;
      spinsLeft: Generated<number>;
      /** Open bets that hold its money. */
      openBets: Generated<number>;
      loss: Generated<bigint>;
      paid: Generated<bigint>;
      cost: Generated<bigint>;
      ending: Reward["ending"];
      comment: string | null;
      note: string | null;
      decidedBy: string | null;
      createdAt: Date;
      updatedAt: Date;
      startedAt: Date | null;
      expiresAt: Date | null;
    };
    rewardPictures: {
      id: Generated<bigint>;
      memberId: bigint;
      rewardId: bigint | null;
      content: Buffer;
      createdAt: Date;
    };
  }
}

export type StoredReward = Selectable<Tables["rewards"]>;
export type NewReward = Omit<Insertable<Tables["rewards"]>, "createdAt" | "updatedAt">;

export const CURRENT: Reward["status"][] = ["joined", "applying", "process", "issued"];

/** The one reward whose money is the wallet's bonus balance. */
export const isRunningRow = sql<boolean>`(started_at is not null and status in ('process', 'issued'))`;

export function isRunning({ startedAt, status }: StoredReward): boolean {
  return startedAt !== null && (status === "process" || status === "issued");
}

export function referenceOf({ id }: { id: bigint }): string {
  return `reward:${id}`;
}

/** Adds those whose cause has not earned yet. */
export async function addRewards(
  db: Sql,
  rewards: NewReward[],
  now: Date,
): Promise<StoredReward[]> {
  if (rewards.length === 0) return [];
  return db
    .insertInto("rewards")
    .values(rewards.map((reward) => ({ ...reward, createdAt: now, updatedAt: now })))
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .execute();
}

/** Oldest first. The wallet must be locked; the rows are too, against the roll-up of turnover. */
export function lockCurrentRewards(db: Sql, memberId: bigint): Promise<StoredReward[]> {
  return db
    .selectFrom("rewards")
    .selectAll()
    .where("memberId", "=", memberId)
    .where("status", "in", CURRENT)
    .orderBy("id")
    .forNoKeyUpdate()
    .execute();
}

/** What claiming would pay: a running bonus converts its balance, up to its cap. */
export function payableOf(reward: StoredReward, bonusBalance: bigint): bigint {
  if (reward.status === "claimed") return reward.paid;
  if (!isRunning(reward) || !reward.terms) return reward.status === "issued" ? reward.amount : 0n;
  return smallerOf(money(bonusBalance), pesos(reward.terms.maxConversion));
}

export function presentReward(reward: StoredReward, bonusBalance: bigint): Reward {
  const { source, title, status, terms, spinsLeft, ending, note, turnoverRequired } = reward;
  const left = turnoverRequired - reward.turnoverDone;
  return {
    source,
    title,
    status,
    terms,
    spinsLeft,
    ending,
    note,
    id: String(reward.id),
    amount: toDecimal(reward.amount),
    payable: toDecimal(payableOf(reward, bonusBalance)),
    turnoverRequired: toDecimal(turnoverRequired),
    turnoverLeft: toDecimal(left > 0n ? left : 0n),
    isQueued: status === "process" && reward.startedAt === null,
    createdAt: reward.createdAt.toISOString(),
    expiresAt: reward.expiresAt?.toISOString() ?? null,
  };
}
