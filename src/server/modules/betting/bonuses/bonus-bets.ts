import { sql } from "kysely";
import type { Terms } from "#contract/promotions";
import { type Money, pesos } from "#maths/money";
import type { Books } from "#modules/base/ledger";
import { column, type Tx } from "#platform/database/sql";
import type { Refusal } from "#platform/refusal";
import { takeBonusBack } from "./move-reward.ts";
import { REWARD_CENTRE, refuse } from "./refusals.ts";
import { isRunningRow, referenceOf } from "./store.ts";

interface Stake {
  memberId: bigint;
  gameId: string;
  stake: Money;
}

interface Running {
  id: bigint;
  memberId: bigint;
  status: string;
  spinsLeft: number;
  expiresAt: Date;
  terms: Pick<Terms, "maxStake" | "gameId" | "amount">;
}

/** The running bonuses of a whole batch of bets, in memory. */
export interface RunningBonuses {
  idOf(memberId: bigint): bigint | null;
  /** A spin on the bonus's game, at its stake, is free while any are left. */
  isFreeSpin(bet: Stake): boolean;
  checkStake(bet: Stake): Refusal | undefined;
  /** Puts the spin's stake into the bonus balance, for the round to take. */
  fundFreeSpin(bet: Stake): void;
  save(): Promise<void>;
}

/** Call it after the members' wallets are locked. */
export async function loadRunningBonuses(
  books: Books,
  memberIds: bigint[],
): Promise<RunningBonuses> {
  const { tx, now } = books;
  const { rows } = await sql<Running>`
    select id, member_id, status, spins_left, expires_at, terms from rewards
    where member_id = any(${memberIds}::bigint[]) and ${isRunningRow}`.execute(tx);
  const byMember = new Map(rows.map((row) => [row.memberId, row]));
  const spins: Charge[] = [];

  return {
    idOf: (memberId) => byMember.get(memberId)?.id ?? null,
    isFreeSpin({ memberId, gameId, stake }) {
      const bonus = byMember.get(memberId);
      if (!bonus?.spinsLeft || bonus.expiresAt <= now) return false;
      const isFrozen = books.wallet(memberId).frozen.includes("bonuses");
      return !isFrozen && gameId === bonus.terms.gameId && stake === pesos(bonus.terms.amount);
    },
    checkStake({ memberId, stake }) {
      const bonus = byMember.get(memberId);
      if (bonus?.status !== "process" || books.wallet(memberId).bonus === 0n) return undefined;
      const limit = pesos(bonus.terms.maxStake);
      return stake > limit
        ? refuse("stake_above_bonus_limit", { limit }).with(REWARD_CENTRE)
        : undefined;
    },
    fundFreeSpin({ memberId, stake }) {
      const bonus = byMember.get(memberId);
      if (!bonus) throw new Error("There is no free spin to fund");
      bonus.spinsLeft -= 1;
      spins.push({ id: bonus.id, cost: stake, spins: 1 });
      books.postCovered({
        kind: "bonus",
        reference: referenceOf(bonus),
        lines: [
          { account: "bonuses", amount: -stake },
          { account: "bonus", memberId, amount: stake },
        ],
      });
    },
    save: () => charge(tx, spins),
  };
}

interface BonusReturn {
  memberId: bigint;
  bonusId: bigint | null;
  /** What the bet's ending has just put into the bonus balance. Negative undoes a forfeit. */
  amount: bigint;
}

/** If a bonus ended before its bet did, its share of what came back is forfeited. */
export async function forfeitLateReturns(books: Books, returns: BonusReturn[]): Promise<void> {
  const ofBonuses = returns.flatMap(({ bonusId, memberId, amount }) =>
    bonusId !== null && amount !== 0n ? [{ id: bonusId, memberId, amount }] : [],
  );
  if (ofBonuses.length === 0) return;
  const running = await loadRunningBonuses(books, column(ofBonuses, "memberId"));
  const late = ofBonuses.filter(({ id, memberId }) => running.idOf(memberId) !== id);
  for (const returned of late) takeBonusBack(books, returned, returned.amount);
  await charge(
    books.tx,
    late.map(({ id, amount }) => ({ id, cost: -amount, spins: 0 })),
  );
}

interface Charge {
  id: bigint;
  cost: bigint;
  spins: number;
}

async function charge(tx: Tx, charges: Charge[]): Promise<void> {
  if (charges.length === 0) return;
  await sql`
    update rewards set cost = rewards.cost + given.cost, spins_left = spins_left - given.spins
    from (
      select id, sum(cost) as cost, sum(spins) as spins from unnest(
        ${column(charges, "id")}::bigint[],
        ${column(charges, "cost")}::bigint[],
        ${column(charges, "spins")}::integer[]
      ) as each_one (id, cost, spins) group by id
    ) as given
    where rewards.id = given.id`.execute(tx);
}
