import type { Refusal } from "#platform/refusal";
import type { Books } from "./books.ts";
import { refuse } from "./refusals.ts";
import type { Freeze, TransferKind, Wallet } from "./rules.ts";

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
