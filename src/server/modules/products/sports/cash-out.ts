import type { ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/sports";
import { type Money, money, toDecimal } from "#maths/money";
import {
  loadRetryKeys,
  memberCaller,
  openBooks,
  readAmount,
  readWallet,
  retryOf,
  spendable,
} from "#modules/base/ledger";
import { netAtRisk } from "#modules/betting/play";
import { closeRounds, type Result } from "#modules/betting/wagers";
import { column, inTransaction, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { addExposure, exposureOf } from "./liability.ts";
import { loadOffers } from "./offer-cash-out.ts";
import { type BetRow, betsIn, findLegs, type Leg } from "./read-bets.ts";
import { refuse } from "./refusals.ts";
import { lockOpenFixtures } from "./store.ts";

type Receipt = ReplyOf<typeof contract.cashOutBet>;

/** Only what was won or lost counts as play, so betting and cashing out earns nothing. */
export function cashOutEnding({ stake }: BetRow, payout: Money): Result {
  return { outcome: { isCashedOut: true }, payout, atRisk: money(netAtRisk(stake, payout)) };
}

/** It stakes nothing, so no limit or break stands in its way. */
export async function cashOut(
  platform: Platform,
  memberId: bigint,
  order: contract.CashOutOrder,
  retryKey: string,
): Promise<Receipt | Refusal> {
  const amount = readAmount(platform, order.amount, "amount");
  if (isRefusal(amount)) return amount;
  const id = BigInt(order.betId);
  const retry = retryOf(memberCaller(memberId), retryKey, "sports cash-out", [id, amount]);

  return inTransaction(platform.db, async (tx) => {
    const own = betsIn(tx).where("bets.id", "=", id).where("bets.memberId", "=", memberId);
    if (!(await own.executeTakeFirst())) return refuse("sports_bet_not_found");
    const legs = await findLegs(tx, [id]);
    await lockOpenFixtures(tx, column(legs, "fixtureId"));
    const books = await openBooks(tx, [memberId], platform.clock);
    const keys = await loadRetryKeys(tx, [retry]);
    const earlier = keys.earlierAnswer<Receipt>(retry);
    if (earlier) return earlier;

    // Read again under the locks: it may have been settled or cashed out meanwhile.
    const bet = await own.executeTakeFirstOrThrow();
    const offer = (await loadOffers(platform, tx, [bet]))(bet);
    if (isRefusal(offer)) return offer;
    if (offer !== amount) return refuse("cash_out_changed", { offer });

    const receipt = await pay(platform, tx, { bet, legs }, offer);
    keys.record(retry, receipt);
    await keys.save(books.now);
    return receipt;
  });
}

async function pay(
  platform: Platform,
  tx: Tx,
  { bet, legs }: { bet: BetRow; legs: Leg[] },
  offer: Money,
): Promise<Receipt> {
  await closeRounds(platform, tx, new Map([[bet.roundId, cashOutEnding(bet, offer)]]));
  await tx.updateTable("sportsBets").set({ cashOut: offer }).where("id", "=", bet.id).execute();
  await tx
    .updateTable("sportsLegs")
    .set(({ ref }) => ({ verdictAtCashOut: ref("verdict") }))
    .where("betId", "=", bet.id)
    .execute();
  if (bet.book === "real") await addExposure(tx, exposureOf(bet, legs, "ended"));
  const sumBalance = toDecimal(spendable(await readWallet(tx, bet.memberId)));
  return { id: String(bet.id), payout: toDecimal(offer), sumBalance };
}
