import { isDeepStrictEqual } from "node:util";
import type { Deposit, listDepositMethods, readDeposit } from "#contract/deposits";
import type { ReplyOf } from "#contract/endpoint";
import { type Books, underWalletLock } from "#modules/base/ledger";
import { reencode } from "#modules/base/uploads";
import { readStop } from "#modules/people/protection";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { offeredMethods, presentTerms, readMethod } from "../methods.ts";
import { presentDeposit } from "../present-payments.ts";
import { MANUAL } from "../providers.ts";
import { refuse } from "../refusals.ts";
import { depositMoves, readReference } from "../rules.ts";
import { findDeposit, lockDeposit } from "../store.ts";
import type { DepositRow } from "../tables.ts";
import { moveDeposit } from "./move-deposit.ts";

const RECEIPT_SIZE = {
  width: 1400,
  height: 2400,
  fit: "inside",
  withoutEnlargement: true,
} as const;
const MOST_UNFINISHED_SHOWN = 5;

export interface OwnPayment {
  memberId: bigint;
  id: string;
}

export async function readDepositOptions(
  platform: Platform,
  memberId: bigint,
): Promise<ReplyOf<typeof listDepositMethods>> {
  const { db } = platform;
  const own = db.selectFrom("deposits").selectAll().where("memberId", "=", memberId);
  const unfinished = await own
    .where("status", "in", ["pending", "review"])
    .orderBy("id", "desc")
    .limit(MOST_UNFINISHED_SHOWN)
    .execute();
  return {
    list: (await offeredMethods(platform, db, "deposit")).map(presentTerms),
    unfinished: unfinished.map(presentDeposit),
    mayDeposit: !(await readStop(db, memberId, platform.clock.now())),
    isFirst: !(await own.where("status", "=", "paid").limit(1).executeTakeFirst()),
  };
}

export async function findOwnDeposit(
  db: Sql,
  { memberId, id }: OwnPayment,
): Promise<DepositRow | Refusal> {
  const deposit = await findDeposit(db, id);
  return deposit?.memberId === memberId ? deposit : refuse("deposit_not_found");
}

export async function readOwnDeposit(
  db: Sql,
  own: OwnPayment,
): Promise<ReplyOf<typeof readDeposit> | Refusal> {
  const deposit = await findOwnDeposit(db, own);
  if (isRefusal(deposit)) return deposit;
  const method = deposit.payee && (await readMethod(db, deposit.method));
  const isPayeeWithdrawn = method
    ? !method.enabled || !isDeepStrictEqual(method.payee, deposit.payee)
    : false;
  return { ...presentDeposit(deposit), isPayeeWithdrawn };
}

async function changeOwnDeposit(
  platform: Platform,
  own: OwnPayment,
  change: (books: Books, deposit: DepositRow) => Promise<DepositRow | Refusal>,
): Promise<Deposit | Refusal> {
  const found = await findOwnDeposit(platform.db, own);
  if (isRefusal(found)) return found;
  return underWalletLock(platform, own.memberId, async (books) => {
    const changed = await change(books, await lockDeposit(books, found));
    return isRefusal(changed) ? changed : presentDeposit(changed);
  });
}

export function cancelDeposit(platform: Platform, own: OwnPayment): Promise<Deposit | Refusal> {
  return changeOwnDeposit(platform, own, (books, deposit) =>
    moveDeposit(platform, books, deposit, "cancel"),
  );
}

export async function saveReceipt(
  platform: Platform,
  own: OwnPayment,
  file: Uint8Array,
): Promise<null | Refusal> {
  const picture = await reencode(file, RECEIPT_SIZE);
  if (isRefusal(picture)) return picture.at("receipt");
  const sealed = platform.keyring.seal(picture);
  const saved = await changeOwnDeposit(platform, own, async ({ tx }, deposit) => {
    const { id, provider, status } = deposit;
    if (provider !== MANUAL) return refuse("deposit_not_manual");
    if (!depositMoves[status].submit) return refuse("payment_moved_on", { status });
    await tx
      .insertInto("depositReceipts")
      .values({ depositId: id, sealed })
      .onConflict((conflict) => conflict.column("depositId").doUpdateSet({ sealed }))
      .execute();
    return deposit;
  });
  return isRefusal(saved) ? saved : null;
}

export async function findReceipt(db: Sql, { id }: DepositRow): Promise<string | undefined> {
  const receipt = db.selectFrom("depositReceipts").select("sealed").where("depositId", "=", id);
  return (await receipt.executeTakeFirst())?.sealed;
}

/** A reference that was seen before is taken all the same, and flagged to the cashier. */
export async function submitTransfer(
  platform: Platform,
  own: OwnPayment,
  typed: string,
): Promise<Deposit | Refusal> {
  const transferReference = readReference(typed);
  if (isRefusal(transferReference)) return transferReference;
  return changeOwnDeposit(platform, own, async (books, deposit) => {
    if (deposit.provider !== MANUAL) return refuse("deposit_not_manual");
    if (deposit.transferReference === transferReference) return deposit;
    if (!(await findReceipt(books.tx, deposit))) return refuse("receipt_missing");
    return moveDeposit(platform, books, deposit, "submit", { transferReference });
  });
}
