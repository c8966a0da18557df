import { sumOf } from "#maths/money";
import type { Refusal } from "#platform/refusal";
import type { Books } from "./books.ts";
import { refuse } from "./refusals.ts";
import type { Freeze, Transfer, TransferKind, Wallet } from "./rules.ts";

function freezeOf(kind: TransferKind, walletCount: number): Freeze | undefined {
  if (kind === "hold") return "withdrawals";
  if (kind === "bonus") return "bonuses";
  return walletCount > 1 && kind !== "correction" ? "transfers" : undefined;
}

/** Checked where money moves, so that no feature can forget it. `wallets` are those in the transfer. */
export function checkFreezes(kind: TransferKind, wallets: Wallet[]): Refusal | undefined {
  const freeze = freezeOf(kind, wallets.length);
  const isFrozen = freeze && wallets.some((wallet) => wallet.frozen.includes(freeze));
  return isFrozen ? refuse(`${freeze}_frozen`) : undefined;
}

/** Takes the books, because the wallet must be locked. It applies from the next transaction on. */
export async function setFreezes({ tx }: Books, memberId: bigint, frozen: Freeze[]): Promise<void> {
  await tx.updateTable("wallets").set({ frozen }).where("memberId", "=", memberId).execute();
}

/** No bonus and no other member's money reaches someone on a break. Such money may still leave. */
export function checkGifts(transfer: Transfer, wallets: Wallet[], now: Date): Refusal | undefined {
  const freeze = freezeOf(transfer.kind, wallets.length);
  if (freeze !== "bonuses" && freeze !== "transfers") return undefined;
  const isBarred = wallets.some(({ memberId, giftsBarredUntil }) => {
    if (!giftsBarredUntil || giftsBarredUntil <= now) return false;
    const own = transfer.lines.filter((line) => "memberId" in line && line.memberId === memberId);
    return sumOf(own.map((line) => line.amount)) > 0n;
  });
  return isBarred ? refuse("gifts_barred") : undefined;
}

export async function barGifts(
  { tx }: Books,
  memberId: bigint,
  giftsBarredUntil: Date,
): Promise<void> {
  await tx
    .updateTable("wallets")
    .set({ giftsBarredUntil })
    .where("memberId", "=", memberId)
    .execute();
}
