import type { Platform } from "#platform/platform";
import { depositMoves } from "./rules.ts";

export async function expireDeposits({ db, clock }: Platform): Promise<void> {
  await db
    .updateTable("deposits")
    .set({ status: depositMoves.pending.expire })
    .where("status", "=", "pending")
    .where("expiresAt", "<=", clock.now())
    .execute();
}
