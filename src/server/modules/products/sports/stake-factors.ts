import { sql } from "kysely";
import { atLeastZero, type Money, scale, sumOf, wholeCentavos } from "#maths/money";
import { type Author, recordChange } from "#modules/base/audit";
import { underWalletLock } from "#modules/base/ledger";
import type { Bet } from "#modules/betting/wagers";
import type { Member } from "#modules/people/members";
import { column, type Sql, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";

declare module "#platform/database/sql" {
  interface Tables {
    sportsStakeFactors: { memberId: bigint; percent: number };
  }
}

const NO_FACTOR = 100;

type Slip = Bet<{ fixtureId: bigint }[]>;
type Staked = { memberId: bigint; fixtureId: bigint; stake: Money };

/** A factor holds a member's stakes on one match together, or small bets would get round it. */
export interface StakeFactors {
  /** The match on which this slip would pass the member's maximum, and what is left there. */
  findExcess(slip: Slip): { fixtureId: bigint; left: Money } | undefined;
  count(slip: Slip): void;
}

/** The wallets are locked. */
export async function loadStakeFactors(tx: Tx, slips: Slip[]): Promise<StakeFactors> {
  const memberIds = slips.map(({ bettor }) => bettor.memberId);
  const { rows: factors } = await sql<{
    memberId: bigint;
    percent: number;
    gameId: string;
    maxStake: Money;
  }>`
    select member_id, percent, game_id, max_stake from sports_stake_factors, games
    where member_id = any(${memberIds}::bigint[]) and game_id = any(${column(slips, "gameId")}::text[])`.execute(
    tx,
  );
  const staked = factors.length > 0 ? await readOpenStakes(tx, column(factors, "memberId")) : [];

  return {
    findExcess({ bettor: { memberId }, gameId, stake, details: legs }) {
      const factor = factors.find((one) => one.memberId === memberId && one.gameId === gameId);
      if (!factor) return undefined;
      const most = wholeCentavos(scale(factor.maxStake, BigInt(factor.percent), 100n));
      const rooms = legs.map(({ fixtureId }) => {
        const own = staked.filter(
          (one) => one.memberId === memberId && one.fixtureId === fixtureId,
        );
        return { fixtureId, left: atLeastZero(most - sumOf(column(own, "stake"))) };
      });
      rooms.sort((first, second) => Number(first.left - second.left));
      return rooms.find(({ left }) => stake > left);
    },
    count({ bettor: { memberId }, stake, details: legs }) {
      staked.push(...legs.map(({ fixtureId }) => ({ memberId, fixtureId, stake })));
    },
  };
}

async function readOpenStakes(tx: Tx, memberIds: bigint[]): Promise<Staked[]> {
  const { rows } = await sql<Staked>`
    select member_id, fixture_id, stake
    from rounds join sports_legs on bet_id = coalesce(first_id, rounds.id)
    where status = 'open' and member_id = any(${memberIds}::bigint[])`.execute(tx);
  return rows;
}

export async function readStakeFactor(db: Sql, memberId: bigint): Promise<number> {
  const factors = db.selectFrom("sportsStakeFactors").select("percent");
  return (await factors.where("memberId", "=", memberId).executeTakeFirst())?.percent ?? NO_FACTOR;
}

export function setStakeFactor(
  platform: Platform,
  author: Author,
  { id: memberId, username }: Member,
  { percent, reason }: { percent: number; reason: string },
): Promise<null> {
  return underWalletLock(platform, memberId, async ({ tx }) => {
    const before = { percent: await readStakeFactor(tx, memberId) };
    await tx.deleteFrom("sportsStakeFactors").where("memberId", "=", memberId).execute();
    if (percent < NO_FACTOR) {
      await tx.insertInto("sportsStakeFactors").values({ memberId, percent }).execute();
    }
    const subject = `player:${username}`;
    await recordChange(tx, author, {
      action: "player.stake_factor",
      subject,
      before,
      after: { percent },
      reason,
    });
    return null;
  });
}
