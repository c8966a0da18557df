import { sql } from "kysely";
import { apportion, sumOf } from "#maths/money";
import type { Round } from "#modules/betting/wagers";
import { column, groupedBy, type Tx } from "#platform/database/sql";
import { netAtRisk } from "./rules.ts";

declare module "#platform/database/sql" {
  interface Tables {
    sharedNets: Net;
  }
}

/** A member's settled bets on one shared round, taken together so that opposing bets cancel. */
interface Net {
  memberId: bigint;
  gameId: string;
  sharedRound: string;
  stakes: bigint;
  payouts: bigint;
}

type Bet = Pick<Round, "id" | "memberId" | "gameId" | "sharedRound" | "stake" | "payout">;

function nameOf({ memberId, gameId, sharedRound }: Omit<Bet, "id" | "stake" | "payout">): string {
  return `${memberId} ${gameId} ${sharedRound}`;
}

/**
 * Adds the bets on shared rounds to their nets, or with a sign of −1 takes them out. Gives each
 * one's share of the difference that they make, by its id, so the sum is right whenever each settles.
 */
export async function netSharedRounds(
  tx: Tx,
  bets: Bet[],
  sign: bigint,
): Promise<Map<bigint, bigint>> {
  const shared = bets.filter(({ sharedRound }) => sharedRound !== null);
  const groups = groupedBy(shared, nameOf);
  const shares = new Map<bigint, bigint>();

  for (const net of await addToNets(tx, shared, sign)) {
    const group = groups.get(nameOf(net)) ?? [];
    const stakes = column(group, "stake");
    const before = netAtRisk(
      net.stakes - sign * sumOf(stakes),
      net.payouts - sign * sumOf(column(group, "payout")),
    );
    const change = sign * (netAtRisk(net.stakes, net.payouts) - before);
    const direction = change < 0n ? -1n : 1n;
    const parts = apportion(direction * change, stakes);
    for (const [index, { id }] of group.entries()) shares.set(id, direction * (parts[index] ?? 0n));
  }
  return shares;
}

async function addToNets(tx: Tx, bets: Bet[], sign: bigint): Promise<Net[]> {
  if (bets.length === 0) return [];
  const { rows } = await sql<Net>`
    insert into shared_nets as totals
    select member_id, game_id, shared_round, ${sign}::bigint * sum(stake), ${sign}::bigint * sum(payout)
    from rounds where id = any(${column(bets, "id")}::bigint[])
    group by 1, 2, 3
    on conflict (member_id, game_id, shared_round) do update
    set stakes = totals.stakes + excluded.stakes, payouts = totals.payouts + excluded.payouts
    returning *`.execute(tx);
  return rows;
}
