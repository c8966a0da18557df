import { deleteCopies } from "#modules/people/inbox";
import { DAY, shifted } from "#platform/clock";
import { column, inTransaction } from "#platform/database/sql";
import type { Platform } from "#platform/platform";

const KEPT_FOR = 365 * DAY;
const MOST_A_RUN = 100;

/** A message to many leaves the inboxes after a year. Staff keep its text and its counts. */
export function forgetOldCopies({ patientDb, clock }: Platform): Promise<void> {
  return inTransaction(patientDb, async (tx) => {
    const old = await tx
      .selectFrom("broadcasts")
      .select("id")
      .where("state", "=", "sent")
      .where("finalReadCount", "is", null)
      .where("sendAt", "<", shifted(clock.now(), -KEPT_FOR))
      .limit(MOST_A_RUN)
      .execute();
    if (old.length === 0) return;
    const readers = await deleteCopies(tx, column(old, "id"));
    for (const { id } of old) {
      const finalReadCount = readers.get(id) ?? 0;
      await tx.updateTable("broadcasts").set({ finalReadCount }).where("id", "=", id).execute();
    }
  });
}
