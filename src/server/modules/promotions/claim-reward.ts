import { sql } from "kysely";
import type { Reward } from "#contract/promotions";
import { CENTAVO } from "#maths/money";
import {
  type Books,
  memberCaller,
  moveMoney,
  openBooks,
  readWallet,
  retryOf,
  saveAndAnnounce,
} from "#modules/ledger";
import { newestFirst, toPage } from "#platform/database/pages";
import { inTransaction } from "#platform/database/sql";
import { publish } from "#platform/outbox";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { closeReward, hasOpenBets, moveReward, updateRewards } from "./move-reward.ts";
import { refuse } from "./refusals.ts";
import {
  CURRENT,
  isRunning,
  isRunningRow,
  payableOf,
  presentReward,
  referenceOf,
  type StoredReward,
} from "./store.ts";

interface OwnReward {
  memberId: bigint;
  rewardId: string;
  retryKey: string;
}

export function claimReward(platform: Platform, own: OwnReward): Promise<Reward | Refusal> {
  return withOwnReward(platform, own, "claim reward", async (books, reward) => {
    if (reward.status !== "issued") return refuse("reward_not_ready");
    if (await hasOpenBets(books, reward)) return refuse("reward_has_open_bets");
    return payReward(books, reward);
  });
}

export function forfeitReward(platform: Platform, own: OwnReward): Promise<Reward | Refusal> {
  return withOwnReward(platform, own, "forfeit reward", async (books, reward) =>
    presentReward(await closeReward(books, reward, "forfeited"), 0n),
  );
}

function withOwnReward(
  platform: Platform,
  { memberId, rewardId, retryKey }: OwnReward,
  operation: string,
  act: (books: Books, reward: StoredReward) => Promise<Reward | Refusal>,
): Promise<Reward | Refusal> {
  const retry = retryOf(memberCaller(memberId), retryKey, operation, [rewardId]);
  return moveMoney(platform, { memberIds: [memberId], retry }, async (books) => {
    const reward = (await updateRewards(books, memberId)).find(({ id }) => String(id) === rewardId);
    if (!reward) return refuse("reward_not_found");
    const answer = await act(books, reward);
    await updateRewards(books, memberId);
    return answer;
  });
}

/** A bonus gives up its whole balance for what it converts. Any other reward is paid by the house. */
export async function payReward(books: Books, reward: StoredReward): Promise<Reward | Refusal> {
  const { memberId } = reward;
  const held = isRunning(reward) ? books.wallet(memberId).bonus : 0n;
  const paid = payableOf(reward, held);
  const refusal = books.post({
    kind: "bonus",
    reference: referenceOf(reward),
    lines: [
      { account: "bonus", memberId, amount: -held },
      { account: "bonuses", amount: held - paid },
      { account: "cash", memberId, amount: paid },
    ],
  });
  if (refusal) return refusal;
  const event = { memberId: String(memberId), amount: String(paid), at: books.now.toISOString() };
  await publish(books.tx, "reward.paid", event);
  return presentReward(
    await moveReward(books, reward, "claim", { paid, cost: reward.cost + paid - held }),
    0n,
  );
}

export async function listRewards(
  { db }: Platform,
  memberId: bigint,
  { show, cursor, limit }: { show: "current" | "ended"; cursor?: string; limit: number },
): Promise<{ list: Reward[]; nextCursor: string | null }> {
  const query = db
    .selectFrom("rewards")
    .selectAll()
    .where("memberId", "=", memberId)
    .where("status", show === "current" ? "in" : "not in", CURRENT);
  const rows = await query.$call(newestFirst({ cursor, limit })).execute();
  const { bonus } = await readWallet(db, memberId);
  return toPage(rows, limit, (reward) => presentReward(reward, bonus));
}

/** Visits each member with a reward that has expired, is played out, or could start. */
export async function updateDueRewards(platform: Platform): Promise<void> {
  const { db, clock } = platform;
  const { rows } = await sql<{ memberId: bigint }>`
    select distinct member_id from rewards as own join wallets using (member_id)
    where status in ('joined', 'process', 'issued') and (
      expires_at <= ${clock.now()}
      or (${isRunningRow} and spins_left = 0 and bonus < ${CENTAVO})
      or (status = 'process' and not exists (
        select from rewards where member_id = own.member_id and ${isRunningRow}))
    )`.execute(db);
  for (const { memberId } of rows) {
    await inTransaction(db, async (tx) => {
      const books = await openBooks(tx, [memberId], clock);
      await updateRewards(books, memberId);
      await saveAndAnnounce(platform, books);
    });
  }
}
