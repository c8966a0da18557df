import { sql } from "kysely";
import type { Terms } from "#contract/promotions";
import { type Money, pesos } from "#maths/money";
import type { Books } from "#modules/base/ledger";
import { column, type Tx } from "#platform/database/sql";
import type { Refusal } from "#platform/refusal";
import { bonusTransfer, takeBonusBack } from "./move-reward.ts";
import { REWARD_CENTRE, refuse } from "./refusals.ts";
import { isPlayedOut } from "./rules.ts";
import { isRunningRow } from "./store.ts";

interface Stake {
  memberId: bigint;
  gameId: string;
  stake: Money;
}

interface PlacedBet extends Stake {
  bonusId: bigint | null;
  bonusStake: Money;
  isFree: boolean;
  status: string;
}

interface Running {
  id: bigint;
  memberId: bigint;
  status: string;
  spinsLeft: number;
  openBets: number;
  expiresAt: Date;
  terms: Pick<Terms, "maxStake" | "gameId" | "amount">;
}

/** The running bonuses of a whole batch of bets, in memory. */
export interface RunningBonuses {
  idOf(memberId: bigint): bigint | null;
  /** A spin on the bonus's game, at its stake, is free while any are left. */
  isFreeSpin(bet: Stake): boolean;
  isWithinMaximum(bet: Omit<Stake, "gameId">): boolean;
  /** The maximum stake holds until the turnover is met. */
  checkStake(bet: Stake): Refusal | undefined;
  /** Call it before the bet is booked: a free spin's stake goes into the bonus balance, for it to take. */
  count(bet: PlacedBet): void;
  save(): Promise<void>;
}

/** Call it after the members' wallets are locked. */
export async function loadRunningBonuses(
  books: Books,
  memberIds: bigint[],
): Promise<RunningBonuses> {
  const byMember = await readRunning(books.tx, memberIds);
  const charges: Charge[] = [];

  function bonusOf(memberId: bigint): Running | undefined {
    const bonus = byMember.get(memberId);
    return bonus && !isPlayedOut(bonus, books.wallet(memberId).bonus) ? bonus : undefined;
  }

  return {
    idOf: (memberId) => bonusOf(memberId)?.id ?? null,
    isFreeSpin({ memberId, gameId, stake }) {
      const bonus = bonusOf(memberId);
      if (!bonus?.spinsLeft || bonus.expiresAt <= books.now) return false;
      const isFrozen = books.wallet(memberId).frozen.includes("bonuses");
      return !isFrozen && gameId === bonus.terms.gameId && stake === pesos(bonus.terms.amount);
    },
    isWithinMaximum({ memberId, stake }) {
      const bonus = bonusOf(memberId);
      return !bonus || stake <= pesos(bonus.terms.maxStake);
    },
    checkStake({ memberId, stake }) {
      const bonus = bonusOf(memberId);
      if (bonus?.status !== "process") return undefined;
      const limit = pesos(bonus.terms.maxStake);
      return stake > limit
        ? refuse("stake_above_bonus_limit", { limit }).with(REWARD_CENTRE)
        : undefined;
    },
    count(bet) {
      const bonus = byMember.get(bet.memberId);
      if (!bonus || bet.bonusId === null) return;
      const spins = bet.isFree ? 1 : 0;
      const openBets = bet.status === "open" && bet.bonusStake > 0n ? 1 : 0;
      if (spins + openBets === 0) return;
      bonus.spinsLeft -= spins;
      bonus.openBets += openBets;
      charges.push({ id: bonus.id, cost: bet.isFree ? bet.stake : 0n, spins, openBets });
      if (bet.isFree) books.postCovered(bonusTransfer(bonus, bet.stake));
    },
    save: () => charge(books.tx, charges),
  };
}

async function readRunning(tx: Tx, memberIds: bigint[]): Promise<Map<bigint, Running>> {
  const { rows } = await sql<Running>`
    select id, member_id, status, spins_left, open_bets, expires_at, terms from rewards
    where member_id = any(${memberIds}::bigint[]) and ${isRunningRow}`.execute(tx);
  return new Map(rows.map((row) => [row.memberId, row]));
}

interface BonusReturn {
  memberId: bigint;
  bonusId: bigint | null;
  bonusStake: bigint;
  /** What the bet's ending has just put into the bonus balance. Negative undoes a forfeit. */
  amount: bigint;
}

/** Keeps count of each bonus's open bets. If it ended before a bet did, its share of that is forfeited. */
export async function followBonusBets(
  books: Books,
  returns: BonusReturn[],
  move: "closed" | "reopened",
): Promise<void> {
  const ofBonuses = returns.flatMap(({ bonusId, ...bet }) =>
    bonusId !== null && (bet.amount !== 0n || bet.bonusStake > 0n) ? [{ ...bet, id: bonusId }] : [],
  );
  if (ofBonuses.length === 0) return;

  const running = await readRunning(books.tx, column(ofBonuses, "memberId"));
  const step = move === "closed" ? -1 : 1;
  const charges = ofBonuses.map(({ id, memberId, bonusStake, amount }) => {
    const forfeited = running.get(memberId)?.id === id ? 0n : amount;
    takeBonusBack(books, { id, memberId }, forfeited);
    return { id, cost: -forfeited, spins: 0, openBets: bonusStake > 0n ? step : 0 };
  });
  await charge(books.tx, charges);
}

interface Charge {
  id: bigint;
  cost: bigint;
  spins: number;
  openBets: number;
}

async function charge(tx: Tx, charges: Charge[]): Promise<void> {
  if (charges.length === 0) return;
  await sql`
    update rewards set cost = rewards.cost + given.cost, spins_left = spins_left - given.spins,
      open_bets = rewards.open_bets + given.open_bets
    from (
      select id, sum(cost) as cost, sum(spins) as spins, sum(open_bets) as open_bets from unnest(
        ${column(charges, "id")}::bigint[], ${column(charges, "cost")}::bigint[],
        ${column(charges, "spins")}::integer[], ${column(charges, "openBets")}::integer[]
      ) as each_one (id, cost, spins, open_bets) group by id
    ) as given
    where rewards.id = given.id`.execute(tx);
}
