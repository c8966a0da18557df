import { sql } from "kysely";
import type { CountedPlay } from "#contract/events";
import { sumOf } from "#maths/money";
import { offerKindOf } from "#maths/offers/kinds";
import { memberCaller } from "#modules/base/ledger";
import { column, groupedBy, type Tx } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import { isRunningRow, type StoredReward } from "./store.ts";

/** Adds counted play to the turnover of the bonuses that it fed, and to cashback periods. */
export async function followPlay(platform: Platform, tx: Tx, play: CountedPlay[]): Promise<void> {
  await addTurnover(
    platform,
    tx,
    play.filter(({ bonusId }) => bonusId !== null),
  );
  await addLosses(tx, play);
}

async function addTurnover(platform: Platform, tx: Tx, play: CountedPlay[]): Promise<void> {
  if (play.length === 0) return;
  const totals = [
    ...groupedBy(play, ({ bonusId, gameGroup }) => `${bonusId} ${gameGroup}`).values(),
  ].map((bets) => ({ ...bets[0], turnover: sumOf(column(bets, "turnover")) }));
  const { rows } = await sql<{ memberId: bigint }>`
    update rewards set turnover_done = turnover_done + weighted.total,
      status = case when turnover_done + weighted.total >= turnover_required and spins_left = 0
        then 'issued' else 'process' end
    from (
      select id, div(sum(turnover * (terms -> 'weights' ->> game_group)::integer), 100) as total
      from unnest(
        ${column(totals, "bonusId")}::bigint[], ${column(totals, "gameGroup")}::text[],
        ${column(totals, "turnover")}::bigint[]
      ) as given (id, game_group, turnover)
      join rewards using (id) group by id
    ) as weighted
    where rewards.id = weighted.id and ${isRunningRow} and expires_at > ${platform.clock.now()}
    returning member_id`.execute(tx);
  await announce(platform, tx, column(rows, "memberId").map(memberCaller), "rewards");
}

async function addLosses(tx: Tx, play: CountedPlay[]): Promise<void> {
  const playOf = groupedBy(play, ({ memberId }) => memberId);
  const joined = await tx
    .selectFrom("rewards")
    .select(["id", "memberId", "terms", "createdAt", "expiresAt"])
    .where(sql<boolean>`member_id = any(${[...playOf.keys()]}::bigint[])`)
    .where("status", "=", "joined")
    .execute();
  const periods = joined.filter(({ terms }) => terms && offerKindOf(terms).waitsFor === "losses");
  if (periods.length === 0) return;

  const losses = periods.map((period) => lossDuring(period, playOf.get(period.memberId) ?? []));
  await sql`
    update rewards set loss = rewards.loss + given.loss
    from unnest(${column(periods, "id")}::bigint[], ${losses}::bigint[]) as given (id, loss)
    where rewards.id = given.id and status = 'joined'`.execute(tx);
}

/** Only bets placed after joining count, or a player could join once a bet was seen to be lost. */
function lossDuring(
  { createdAt, expiresAt }: Pick<StoredReward, "createdAt" | "expiresAt">,
  play: CountedPlay[],
): bigint {
  const counted = play.filter(
    ({ placedAt, settledAt, reversedAt }) =>
      placedAt >= createdAt && (!expiresAt || (reversedAt ?? settledAt) < expiresAt),
  );
  return sumOf(column(counted, "loss"));
}
