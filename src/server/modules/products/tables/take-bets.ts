import { sql } from "kysely";
import type { PlacedChip, Slip } from "#contract/tables";
import { CARD_SPOT, cardOf } from "#maths/games/bingo/bingo";
import { isBingoId } from "#maths/games/bingo/definition";
import { toDecimal } from "#maths/money";
import type { Chip } from "#maths/tables/table-maths";
import { MOST_BETS_A_ROUND, MOST_CARDS_A_ROUND, timesOf } from "#maths/tables/timetable";
import type { Bet, Product } from "#modules/betting/wagers";
import { column, type Tx } from "#platform/database/sql";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import type { StoredRound, TableBet } from "./store.ts";

interface Order {
  round: number;
  chips: Chip[];
  /** Answered here and not earlier, so that a retry still gets its first answer. */
  objection: Refusal | undefined;
}

type OpenRound = Pick<StoredRound, "id" | "gameId" | "round" | "closesAt" | "serverSeedHash"> & {
  /** An earlier round still waits for its beacon. */
  isHeldUp: boolean;
};
type Holding = Pick<TableBet, "tableRoundId" | "memberId" | "places">;

const lockedRounds = new WeakMap<Tx, OpenRound[]>();

export const tableBets: Product<Order> = {
  name: "tables",
  sharedLock: ({ gameId }) => gameId,
  async lock(tx, bets) {
    lockedRounds.set(tx, await lockOpenRounds(tx, bets));
  },
  async load({ tx, now }, bets) {
    const rounds = lockedRounds.get(tx) ?? [];
    const earlier = await readHoldings(tx, rounds, bets);
    const accepted: TableBet[] = [];

    return {
      decide({ gameId, bettor: { memberId }, details }, id) {
        const { round, chips } = details;
        const open = rounds.find((one) => one.gameId === gameId && one.round === round);
        if (!open || !takesBets(open, now)) return refuse("table_round_not_open", { round });
        if (open.isHeldUp) return refuse("table_waits_for_beacon");

        const places = isBingoId(gameId) ? chips.length : 1;
        const bet = { tableRoundId: open.id, id, memberId, gameId, places };
        const refusal = details.objection ?? checkAllowance(bet, [...earlier, ...accepted]);
        if (refusal) return refusal;
        accepted.push(bet);
        // Bingo cards never oppose each other.
        const sharedRound = isBingoId(gameId) ? undefined : String(round);
        return { bet: { round, chips: layOut(chips, open, id) } satisfies Slip, sharedRound };
      },
      async write() {
        if (accepted.length > 0) await saveBets(tx, accepted);
      },
    };
  },
};

/** Bets share the lock. The draw needs it alone, so it sees every bet that was accepted. */
async function lockOpenRounds(tx: Tx, bets: Bet<Order>[]): Promise<OpenRound[]> {
  const numbers = bets.map((bet) => bet.details.round);
  const { rows } = await sql<OpenRound>`
    select id, game_id, round, closes_at, server_seed_hash,
      round > (
        select min(round) from table_rounds as waiting
        where state = 'open' and waiting.game_id = table_rounds.game_id
      ) as is_held_up
    from table_rounds
    where state = 'open' and (game_id, round) in (
      select * from unnest(${column(bets, "gameId")}::text[], ${numbers}::integer[])
    )
    order by id
    for share`.execute(tx);
  return rows;
}

async function readHoldings(tx: Tx, rounds: OpenRound[], bets: Bet[]): Promise<Holding[]> {
  const { rows } = await sql<Holding>`
    select table_round_id, member_id, places from table_bets
    where member_id = any(${bets.map((bet) => bet.bettor.memberId)}::bigint[])
      and game_id = any(${column(rounds, "gameId")}::text[])
      and table_round_id = any(${column(rounds, "id")}::bigint[])`.execute(tx);
  return rows;
}

function takesBets({ gameId, round, closesAt }: OpenRound, now: Date): boolean {
  return now.getTime() >= timesOf(gameId, round).opensAt && now < closesAt;
}

function checkAllowance(bet: TableBet, holdings: Holding[]): Refusal | undefined {
  const places = holdings
    .filter((one) => one.tableRoundId === bet.tableRoundId && one.memberId === bet.memberId)
    .reduce((total, one) => total + one.places, bet.places);
  const [code, most] = isBingoId(bet.gameId)
    ? (["bingo_cards_used_up", MOST_CARDS_A_ROUND] as const)
    : (["table_bets_used_up", MOST_BETS_A_ROUND] as const);
  return places > most ? refuse(code, { most }) : undefined;
}

function layOut(chips: Chip[], { serverSeedHash }: OpenRound, betId: bigint): PlacedChip[] {
  return chips.map(({ spot, stake }, index) => ({
    spot,
    stake: toDecimal(stake),
    ...(spot === CARD_SPOT && { card: cardOf(serverSeedHash, betId, index + 1) }),
  }));
}

async function saveBets(tx: Tx, bets: TableBet[]): Promise<void> {
  await sql`
    insert into table_bets (table_round_id, id, member_id, game_id, places)
    select * from unnest(
      ${column(bets, "tableRoundId")}::bigint[],
      ${column(bets, "id")}::bigint[],
      ${column(bets, "memberId")}::bigint[],
      ${column(bets, "gameId")}::text[],
      ${column(bets, "places")}::smallint[]
    )`.execute(tx);
}
