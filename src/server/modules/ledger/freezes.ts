import type { Refusal } from "#platform/refusal";
import type { Books } from "./books.ts";
import { refuse } from "./refusals.ts";
import type { Freeze, TransferKind, Wallet } from "./rules.ts";

const stoppedBy: Partial<Record<TransferKind, Freeze>> = {
  hold: "withdrawals",
  bonus: "bonuses",
  transfer: "transfers",
};

/** Checked where money moves, so that no feature can forget it. */
export function checkFreeze(wallet: Wallet, kind: TransferKind): Refusal | undefined {
  const freeze = stoppedBy[kind];
  return freeze && wallet.frozen.includes(freeze) ? refuse(`${freeze}_frozen`) : undefined;
}

/** Freezes or frees one kind of movement, and says whether that changed anything. */
export async function setFreeze(
  books: Books,
  memberId: bigint,
  freeze: Freeze,
  isFrozen: boolean,
): Promise<boolean> {
  const { frozen: before } = books.wallet(memberId);
  if (before.includes(freeze) === isFrozen) return false;
  const frozen = isFrozen ? [...before, freeze] : before.filter((other) => other !== freeze);
  await books.tx.updateTable("wallets").set({ frozen }).where("memberId", "=", memberId).execute();
  return true;
}
