import type { Events } from "#contract/events";
import type { Tx } from "#platform/database/sql";
import { publish } from "#platform/outbox";
import type { Platform } from "#platform/platform";

/** Records that something which guards the member's money was replaced. A first setting is not. */
export async function markCredentialChange(
  { clock }: Platform,
  tx: Tx,
  memberId: bigint,
  credential: Events["credential.changed"]["credential"],
): Promise<void> {
  await tx
    .updateTable("members")
    .set({ credentialsChangedAt: clock.now() })
    .where("id", "=", memberId)
    .execute();
  await publish(tx, "credential.changed", { memberId: String(memberId), credential });
}
