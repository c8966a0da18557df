import { sql } from "kysely";
import type { CountedPlay } from "#contract/events";
import { sumOf } from "#maths/money";
import { earliestOf, MINUTE } from "#platform/clock";
import { column, groupedBy, type Tx } from "#platform/database/sql";

/** Play that is counted in one hour, for the same places in the tree and at the same rates. */
export interface Slice {
  countedAt: Date;
  placedAt: Date;
  settledAt: Date;
  totals: (Pick<CountedPlay, "memberId" | "gameGroup"> & { validBet: bigint; loss: bigint })[];
}

/** Every time zone's hours begin on one of these. */
const QUARTER_HOUR = 15 * MINUTE;

/** Divides play at each hour, move in the tree and change of rates. That nearly always leaves it whole. */
export async function slicePlay(tx: Tx, play: CountedPlay[]): Promise<Slice[]> {
  const counted = await withoutBreaks(tx, play);
  if (counted.length === 0) return [];
  const { moves, rateChanges } = await readChanges(tx, counted);
  const passed = (changes: Date[], moment: Date): number =>
    changes.filter((at) => at <= moment).length;

  const slices = groupedBy(counted, ({ placedAt, settledAt, reversedAt }) => {
    const quarter = Math.floor((reversedAt ?? settledAt).getTime() / QUARTER_HOUR);
    return `${quarter} ${passed(moves, placedAt)} ${passed(rateChanges, settledAt)}`;
  });
  return [...slices.values()].map((bets) => {
    const { placedAt, settledAt, reversedAt } = bets[0] as CountedPlay;
    return { placedAt, settledAt, countedAt: reversedAt ?? settledAt, totals: totalsOf(bets) };
  });
}

function totalsOf(play: CountedPlay[]): Slice["totals"] {
  const groups = groupedBy(play, ({ memberId, gameGroup }) => `${memberId} ${gameGroup}`);
  return [...groups.values()].map((bets) => {
    const { memberId, gameGroup } = bets[0] as CountedPlay;
    return {
      memberId,
      gameGroup,
      validBet: sumOf(column(bets, "validBet")),
      loss: sumOf(column(bets, "loss")),
    };
  });
}

/** What has changed since the earliest of these bets was placed. */
async function readChanges(
  tx: Tx,
  play: CountedPlay[],
): Promise<Record<"moves" | "rateChanges", Date[]>> {
  const earliest = earliestOf(column(play, "placedAt"));
  const { rows } = await sql<{ at: Date; isMove: boolean }>`
    select since as at, true as is_move from placements where since > ${earliest}
    union select until, false from past_agent_rates where until > ${earliest}
    union select whole_rate_since, false from team_calendar where whole_rate_since > ${earliest}`.execute(
    tx,
  );
  return {
    moves: column(
      rows.filter(({ isMove }) => isMove),
      "at",
    ),
    rateChanges: column(
      rows.filter(({ isMove }) => !isMove),
      "at",
    ),
  };
}

/** A round that settles during its member's break is noted, so that its reversal is left out too. */
async function withoutBreaks(tx: Tx, play: CountedPlay[]): Promise<CountedPlay[]> {
  const barred = await tx
    .selectFrom("wallets")
    .select(["memberId", "giftsBarredUntil"])
    .where(sql<boolean>`member_id = any(${[...new Set(column(play, "memberId"))]}::bigint[])`)
    .where("giftsBarredUntil", "is not", null)
    .execute();
  if (barred.length === 0) return play;

  const endOfBreak = new Map(barred.map((wallet) => [wallet.memberId, wallet.giftsBarredUntil]));
  const isOnBreak = ({ memberId, settledAt, reversedAt }: CountedPlay): boolean =>
    reversedAt === null && (endOfBreak.get(memberId) ?? settledAt) > settledAt;
  const { rows } = await sql<{ roundId: bigint }>`
    with noted as (
      insert into uncounted_rounds
      select id from unnest(${column(play.filter(isOnBreak), "roundId")}::bigint[]) as id where id is not null
    )
    select round_id from uncounted_rounds
    where round_id = any(${column(
      play.filter(({ reversedAt }) => reversedAt),
      "roundId",
    )}::bigint[])`.execute(tx);
  const uncounted = new Set<bigint | null>(column(rows, "roundId"));
  return play.filter((bet) => !isOnBreak(bet) && !uncounted.has(bet.roundId));
}
