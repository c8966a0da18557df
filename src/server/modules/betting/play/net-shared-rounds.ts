import { sql } from "kysely";
import { apportion, money, smallerOf, sumOf } from "#maths/money";
import { column, groupedBy, type Json, type Tx } from "#platform/database/sql";
import { type RealRound, readRealRounds } from "./read-rounds.ts";
import { netAtRisk } from "./rules.ts";

declare module "#platform/database/sql" {
  interface Tables {
    sharedNets: SharedRound & { shares: Json<Shares> };
  }
}

/** A member's bets on one shared round count together, so that opposing bets cancel. */
interface SharedRound {
  memberId: bigint;
  gameId: string;
  sharedRound: string;
}

/** What each bet has been counted for, in ledger units by round id. */
type Shares = Record<string, string>;

export interface ShareChange {
  round: RealRound;
  before: bigint;
  after: bigint;
  /** The bet that has just settled or been reversed: this one, or one beside it. */
  cause: RealRound;
}

function nameOf({ memberId, gameId, sharedRound }: SharedRound | RealRound): string {
  return `${memberId} ${gameId} ${sharedRound}`;
}

/**
 * Divides each shared round's net afresh among the bets that now stand. So what a bet counts for
 * does not depend on the order in which results came, were corrected or were voided.
 */
export async function netSharedRounds(tx: Tx, moved: RealRound[]): Promise<ShareChange[]> {
  const groups = [...groupedBy(moved, nameOf).values()] as [RealRound, ...RealRound[]][];
  if (groups.length === 0) return [];
  const firsts = groups.map(([first]) => first);
  const sharesOf = await readShares(tx, firsts);
  const countedIds = [...sharesOf.values()].flatMap(Object.keys);
  const counted = countedIds.length > 0 ? await readRealRounds(tx, countedIds) : [];
  const countedOf = groupedBy(counted, nameOf);

  const changes = groups.map((group) => {
    const name = nameOf(group[0]);
    return divide(group, countedOf.get(name) ?? [], sharesOf.get(name) ?? {});
  });
  await saveShares(tx, firsts, changes.map(sharesAfter));
  return changes.flat();
}

function divide(
  moved: [RealRound, ...RealRound[]],
  counted: RealRound[],
  shares: Shares,
): ShareChange[] {
  const beside = counted.filter(({ id }) => !moved.some((round) => round.id === id));
  const rounds = [...moved, ...beside].sort((first, second) =>
    Number((first.firstId ?? first.id) - (second.firstId ?? second.id)),
  );
  const standing = rounds.filter(({ reversedAt }) => reversedAt === null);
  const net = netAtRisk(sumOf(column(standing, "stake")), sumOf(column(standing, "payout")));
  // A stake that was cashed out must not lend its size to a win beside it.
  const risks = standing.map(({ stake, atRisk }) => atRisk ?? stake);
  const parts = apportion(smallerOf(money(net), sumOf(risks)), risks);

  return rounds.map((round) => ({
    round,
    before: BigInt(shares[String(round.id)] ?? 0),
    after: parts[standing.indexOf(round)] ?? 0n,
    cause: moved.includes(round) ? round : moved[0],
  }));
}

function sharesAfter(changes: ShareChange[]): Shares {
  const standing = changes.filter(({ round }) => round.reversedAt === null);
  return Object.fromEntries(standing.map(({ round, after }) => [round.id, String(after)]));
}

async function readShares(tx: Tx, rounds: RealRound[]): Promise<Map<string, Shares>> {
  const { rows } = await sql<SharedRound & { shares: Shares }>`
    select * from unnest(
      ${column(rounds, "memberId")}::bigint[],
      ${column(rounds, "gameId")}::text[],
      ${column(rounds, "sharedRound")}::text[]
    ) as given (member_id, game_id, shared_round)
    join shared_nets using (member_id, game_id, shared_round)`.execute(tx);
  return new Map(rows.map((row) => [nameOf(row), row.shares]));
}

async function saveShares(tx: Tx, rounds: RealRound[], shares: Shares[]): Promise<void> {
  await sql`
    insert into shared_nets (member_id, game_id, shared_round, shares)
    select * from unnest(
      ${column(rounds, "memberId")}::bigint[],
      ${column(rounds, "gameId")}::text[],
      ${column(rounds, "sharedRound")}::text[],
      ${shares.map((one) => JSON.stringify(one))}::jsonb[]
    )
    on conflict (member_id, game_id, shared_round) do update set shares = excluded.shares`.execute(
    tx,
  );
}
