import { sql } from "kysely";
import { type Books, memberCaller, openBooks, saveAndAnnounce } from "#modules/base/ledger";
import { column, type Tx } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import { addToClub } from "./club.ts";
import { type CountedPlay, countPlay } from "./count-play.ts";
import { matchDeposit } from "./match-deposit.ts";
import { closeReward } from "./move-reward.ts";
import { rewardReferrers } from "./referrals.ts";
import { isRunning, isRunningRow, lockCurrentRewards } from "./store.ts";

/** A round can be counted only once, so a higher tier that needs the result says how to divide the rounds. */
export type SliceRounds = (
  tx: Tx,
  roundIds: string[],
  sign: 1 | -1,
) => Promise<{ roundIds: string[]; follow(play: CountedPlay[]): Promise<void> }[]>;

/** Turnover, VIP progress and deposit bonuses follow from events, off the paths that move money. */
export function followEvents(platform: Platform, slice: SliceRounds): void {
  const { outbox } = platform;
  async function count(tx: Tx, events: { roundIds: string[] }[], sign: 1 | -1): Promise<void> {
    for (const { roundIds, follow } of await slice(tx, column(events, "roundIds").flat(), sign)) {
      const play = await countPlay(tx, roundIds, sign);
      if (play.length === 0) continue;
      await rollUp(platform, tx, play);
      await follow(play);
    }
  }
  outbox.consume("rounds.settled", (tx, events) => count(tx, events, 1));
  outbox.consume("rounds.reversed", (tx, events) => count(tx, events, -1));
  outbox.consume("deposit.paid", (tx, events) =>
    underLocks(platform, tx, events, (books, event) => matchDeposit(platform, books, event)),
  );
  outbox.consume("member.excluded", (tx, events) => underLocks(platform, tx, events, endOffers));
}

async function rollUp(platform: Platform, tx: Tx, play: CountedPlay[]): Promise<void> {
  await addTurnover(
    platform,
    tx,
    play.filter(({ bonusId }) => bonusId !== null),
  );
  await addLosses(tx, play, platform.clock.now());
  await addToClub(platform, tx, play);
  await rewardReferrers(platform, tx, column(play, "memberId"));
}

async function addTurnover(platform: Platform, tx: Tx, play: CountedPlay[]): Promise<void> {
  if (play.length === 0) return;
  const { rows } = await sql<{ memberId: bigint }>`
    update rewards set turnover_done = turnover_done + weighted.total,
      status = case when turnover_done + weighted.total >= turnover_required and spins_left = 0
        then 'issued' else 'process' end
    from (
      select id, div(sum(turnover * (terms -> 'weights' ->> game_group)::integer), 100) as total
      from unnest(
        ${column(play, "bonusId")}::bigint[],
        ${column(play, "gameGroup")}::text[],
        ${column(play, "turnover")}::bigint[]
      ) as given (id, game_group, turnover)
      join rewards using (id) group by id
    ) as weighted
    where rewards.id = weighted.id and ${isRunningRow} and expires_at > ${platform.clock.now()}
    returning member_id`.execute(tx);
  await announce(platform, tx, column(rows, "memberId").map(memberCaller), "rewards");
}

async function addLosses(tx: Tx, play: CountedPlay[], now: Date): Promise<void> {
  await sql`
    update rewards set loss = rewards.loss + lost.total
    from (
      select member_id, sum(loss) as total
      from unnest(${column(play, "memberId")}::bigint[], ${column(play, "cashLoss")}::bigint[])
        as given (member_id, loss)
      group by member_id
    ) as lost
    where rewards.member_id = lost.member_id and status = 'joined' and expires_at > ${now}
      and terms ->> 'trigger' = 'cashback'`.execute(tx);
}

async function underLocks<Event extends { memberId: string }>(
  platform: Platform,
  tx: Tx,
  events: Event[],
  handle: (books: Books, event: Event) => Promise<void>,
): Promise<void> {
  const memberIds = events.map(({ memberId }) => BigInt(memberId));
  const books = await openBooks(tx, memberIds, platform.clock);
  for (const event of events) await handle(books, event);
  await saveAndAnnounce(platform, books);
  await announce(platform, tx, memberIds.map(memberCaller), "rewards");
}

/** Nothing that would tempt a player back is left waiting. What they have earned stays. */
async function endOffers(books: Books, { memberId }: { memberId: string }): Promise<void> {
  for (const reward of await lockCurrentRewards(books.tx, BigInt(memberId))) {
    if (reward.status !== "issued" && !isRunning(reward))
      await closeReward(books, reward, "on_break");
  }
}
