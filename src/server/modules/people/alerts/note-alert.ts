import type { AlertOutcome } from "#contract/admin/compliance";
import { type Author, recordChange } from "#modules/base/audit";
import { inTransaction } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";

const refuse = defineRefusals({
  alert_not_found: { status: 404, message: "There is no such alert." },
  alert_closed: { status: 409, message: "This alert already has an outcome. Add a note instead." },
});

export function noSuchAlert(): Refusal {
  return refuse("alert_not_found");
}

/** The audit log gets neither the note, the outcome nor the player: more roles read it than may know. */
export function noteAlert(
  platform: Platform,
  author: Author,
  id: bigint,
  { text, outcome }: { text: string; outcome: AlertOutcome | null },
): Promise<null | Refusal> {
  return inTransaction(platform.db, async (tx) => {
    const found = tx.selectFrom("complianceAlerts").select("outcome").where("id", "=", id);
    const alert = await found.forUpdate().executeTakeFirst();
    if (!alert) return refuse("alert_not_found");
    if (outcome && alert.outcome) return refuse("alert_closed");
    if (outcome) {
      await tx.updateTable("complianceAlerts").set({ outcome }).where("id", "=", id).execute();
    }
    const note = { alertId: id, author: author.username, text, outcome, writtenAt: author.now };
    await tx.insertInto("alertNotes").values(note).execute();
    const action = outcome ? "alert.close" : "alert.note";
    await recordChange(tx, author, { action, subject: `alert:${id}` });
    await announce(platform, tx, "staff", "alerts");
    return null;
  });
}
