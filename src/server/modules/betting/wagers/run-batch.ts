import { type Money, ZERO } from "#maths/money";
import {
  insufficientBalance,
  openBooks,
  type Retry,
  spendable,
  type Transfer,
} from "#modules/base/ledger";
import { loadRunningBonuses, type RunningBonuses } from "#modules/betting/bonuses";
import { loadStakeLimits, type StakeLimits } from "#modules/people/catalogue";
import { type IdentityGate, loadIdentityGate } from "#modules/people/identity";
import { type BettorChecks, loadBettors } from "#modules/people/members";
import { type BetGuard, loadBetGuard } from "#modules/people/protection";
import { column, type Tx, together } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";
import type { Batch, Bet, Dealer, Decision, Product, Receipt } from "./product.ts";
import { publishSettled } from "./publish-settled.ts";
import { loadReceipts, type Receipts } from "./receipts.ts";
import { bonusPartOfPayout, bonusPartOfStake, payoutLines, stakeLines } from "./rules.ts";
import { insertRounds, type Round, reserveRoundIds } from "./store.ts";
import { taxTransfer, type Withholding, withholdingOn } from "./withholding.ts";

const refuse = defineRefusals({
  cash_only: {
    status: 422,
    field: "stake",
    message: "Bonus money cannot be used in poker. You have {cash} in cash.",
  },
});

export interface Order extends Bet {
  product: Product;
}

/** Everything that deciding a batch reads and changes, in memory. */
interface LoadedBatch extends Batch {
  platform: Platform;
  receipts: Receipts;
  bettors: BettorChecks;
  guard: BetGuard;
  checkIdentity: IdentityGate;
  bonuses: RunningBonuses;
  stakeLimits: StakeLimits;
  dealers: Map<Product, Dealer>;
  freeRoundIds: bigint[];
  rounds: Round[];
  withholdings: Withholding[];
}

/**
 * Runs bets in one transaction: lock, load, decide in arrival order, write. A bet whose wallet is
 * held by another transaction gets no answer, and holds up no other.
 */
export function runBatch(
  platform: Platform,
  orders: Order[],
): Promise<Map<Order, Receipt | Refusal>> {
  return platform.inBetTransaction(async (tx) => {
    const locked = await lock(platform, tx, orders);
    const taken = orders.filter(({ bettor }) => locked.books.has(bettor.memberId));
    if (taken.length === 0) return new Map();
    const batch = await load(platform, locked, taken);
    const answers = new Map(taken.map((order) => [order, decide(batch, order)]));
    await write(batch);
    return answers;
  });
}

function byProduct(orders: Order[]): [Product, Order[]][] {
  const products = [...new Set(column(orders, "product"))];
  products.sort((first, second) => first.name.localeCompare(second.name));
  return products.map((product) => [product, orders.filter((order) => order.product === product)]);
}

function retryOf({ product, retry }: Order): Retry | undefined {
  return product.keepsOwnKeys ? undefined : retry;
}

function memberIdsOf(orders: Order[]): bigint[] {
  return orders.map((order) => order.bettor.memberId);
}

async function lock({ clock, keyring }: Platform, tx: Tx, orders: Order[]): Promise<Batch> {
  for (const [product, bets] of byProduct(orders)) await product.lock?.(tx, bets);
  const books = await openBooks(tx, memberIdsOf(orders), clock, "skip");
  return { tx, books, keyring, now: books.now };
}

async function load(platform: Platform, batch: Batch, orders: Order[]): Promise<LoadedBatch> {
  const { tx, now } = batch;
  const [receipts, bettors, guard, checkIdentity, bonuses, stakeLimits, freeRoundIds, dealers] =
    await together([
      loadReceipts(
        tx,
        orders.flatMap((order) => retryOf(order) ?? []),
      ),
      loadBettors(tx, column(orders, "bettor"), now),
      loadBetGuard(platform, tx, memberIdsOf(orders), now),
      loadIdentityGate(platform, tx, memberIdsOf(orders)),
      loadRunningBonuses(batch.books, memberIdsOf(orders)),
      loadStakeLimits(platform, tx, [...new Set(column(orders, "gameId"))]),
      reserveRoundIds(tx, orders.length),
      loadDealers(batch, orders),
    ]);
  return {
    ...batch,
    platform,
    receipts,
    bettors,
    guard,
    checkIdentity,
    bonuses,
    stakeLimits,
    freeRoundIds,
    dealers,
    rounds: [],
    withholdings: [],
  };
}

/** One product after another, because each may lock pools and caps. */
async function loadDealers(batch: Batch, orders: Order[]): Promise<Map<Product, Dealer>> {
  const dealers = new Map<Product, Dealer>();
  for (const [product, bets] of byProduct(orders)) {
    dealers.set(product, await product.load(batch, bets));
  }
  return dealers;
}

function decide(batch: LoadedBatch, order: Order): Receipt | Refusal {
  const { bettors, receipts, bonuses, books, stakeLimits } = batch;
  const stake = stakeOf(order);
  const isCashOnly = stakeLimits.isCashOnly(order.gameId);
  const earlyAnswer =
    bettors.checkSession(order.bettor) ??
    receipts.earlier(order.retry) ??
    (order.isPrize ? undefined : checkMayStake(batch, order));
  if (earlyAnswer) return earlyAnswer;

  const wallet = books.wallet(order.bettor.memberId);
  const balance = spendable(wallet);
  if (order.stake > balance && !bonuses.isFreeSpin(stake)) {
    return insufficientBalance(balance).at("stake");
  }
  if (isCashOnly && order.stake > wallet.cash) return refuse("cash_only", { cash: wallet.cash });

  const dealer = batch.dealers.get(order.product);
  const roundId = batch.freeRoundIds.shift();
  if (!dealer || roundId === undefined) throw new Error("The batch was not loaded for this bet");
  const decision = dealer.decide(order, roundId);
  if (isRefusal(decision)) return decision;
  const round = toRound(batch, order, roundId, decision);
  const { taxablePrize } = decision;
  const tax = taxablePrize ? withholdingOn(batch.platform, round, taxablePrize) : undefined;
  return accept(batch, order, round, tax);
}

function checkMayStake(batch: LoadedBatch, order: Order): Refusal | undefined {
  const { bettors, guard, bonuses, stakeLimits } = batch;
  return (
    bettors.checkStanding(order.bettor) ??
    guard.checkMayPlay(order.bettor) ??
    batch.checkIdentity(order.bettor.memberId) ??
    bettors.checkAccepted(batch.platform, order.bettor) ??
    stakeLimits.check(order.gameId, order.stake) ??
    (stakeLimits.isCashOnly(order.gameId) ? undefined : bonuses.checkStake(stakeOf(order))) ??
    guard.checkLimits(order.bettor, bonuses.isFreeSpin(stakeOf(order)) ? ZERO : order.stake)
  );
}

function stakeOf({ bettor, gameId, stake }: Order): {
  memberId: bigint;
  gameId: string;
  stake: Money;
} {
  return { memberId: bettor.memberId, gameId, stake };
}

function toRound(
  { books, bonuses, now }: LoadedBatch,
  order: Order,
  id: bigint,
  decision: Decision,
): Round {
  const { result, fairness } = decision;
  const wallet = books.wallet(order.bettor.memberId);
  const { memberId, book } = wallet;
  const isFreeSpin = bonuses.isFreeSpin(stakeOf(order));
  const bonusStake = isFreeSpin ? order.stake : bonusPartOfStake(wallet, order.stake);
  const stake = { memberId, stake: order.stake, bonusStake };
  const payout = result?.payout ?? ZERO;
  return {
    id,
    book,
    gameId: order.gameId,
    status: result ? "settled" : "open",
    ...stake,
    payout,
    bonusPayout: bonusPartOfPayout(stake, payout),
    bet: decision.bet,
    outcome: result?.outcome ?? null,
    mathsVersion: fairness?.mathsVersion ?? null,
    seedPairId: fairness?.seedPairId ?? null,
    nonce: fairness?.nonce ?? null,
    bonusId: bonuses.idOf(memberId),
    countsForBonus: !isFreeSpin && !decision.hasShortOdds && bonuses.isWithinMaximum(stake),
    isFree: isFreeSpin,
    wagered: null,
    sharedRound: decision.sharedRound ?? null,
    placedAt: now,
    settledAt: result ? now : null,
  };
}

function accept(
  { books, guard, bonuses, receipts, rounds, withholdings }: LoadedBatch,
  order: Order,
  round: Round,
  tax: Withholding | undefined,
): Receipt {
  bonuses.count(round);
  books.postCovered(transferOf(round));
  if (tax) {
    books.postCovered(taxTransfer(tax, tax.amount));
    withholdings.push(tax);
  }
  guard.count(order.bettor, round);
  rounds.push(round);
  return receipts.issue(
    retryOf(order),
    round,
    spendable(books.wallet(round.memberId)),
    tax?.amount,
  );
}

function transferOf(round: Round): Transfer {
  const reference = `round:${round.id}`;
  if (round.status === "open") {
    return { kind: "stake", reference, lines: stakeLines(round, "open_stakes") };
  }
  const lines = [...stakeLines(round, "stakes"), ...payoutLines(round, round.payout)];
  return { kind: "round", reference, lines };
}

async function write({
  tx,
  now,
  books,
  bettors,
  guard,
  bonuses,
  receipts,
  dealers,
  rounds,
  withholdings,
}: LoadedBatch): Promise<void> {
  if (rounds.length === 0) return bettors.save();
  await together([
    insertRounds(tx, rounds, now),
    withholdings.length > 0 && tx.insertInto("withholdings").values(withholdings).execute(),
    writeDealers(dealers),
    bettors.save(),
    guard.save(),
    bonuses.save(),
    books.save(),
    receipts.save(now),
    publishSettled(tx, rounds),
  ]);
}

async function writeDealers(dealers: Map<Product, Dealer>): Promise<void> {
  for (const dealer of dealers.values()) await dealer.write();
}
