import type { Delivery, Webhook } from "#contract/admin/business-events";
import { DAY, shifted } from "#platform/clock";
import { newestFirst, type Page, type Paging, toPage } from "#platform/database/pages";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { countPending } from "./deliver.ts";

const LOG_KEPT_FOR = 14 * DAY;

/** A path or a query may hold the receiver's own secret, which a mere reader has no need of. */
export async function listWebhooks(db: Sql, mayManage: boolean): Promise<{ list: Webhook[] }> {
  const list: Webhook[] = [];
  for (const webhook of await db.selectFrom("webhooks").selectAll().orderBy("id").execute()) {
    const url = mayManage ? webhook.url : new URL(webhook.url).origin;
    const pending = await countPending(db, webhook.id);
    list.push({ ...webhook, id: String(webhook.id), url, pending });
  }
  return { list };
}

export async function listDeliveries(
  db: Sql,
  webhookId: bigint,
  { state, ...paging }: Paging & { state?: Delivery["state"] },
): Promise<Page<Delivery>> {
  const own = db.selectFrom("webhookDeliveries").selectAll().where("webhookId", "=", webhookId);
  const listed = state ? own.where("state", "=", state) : own;
  return toPage(await listed.$call(newestFirst(paging)).execute(), paging.limit, (delivery) => ({
    ...delivery,
    id: String(delivery.id),
    position: String(delivery.position),
    dueAt: delivery.dueAt.toISOString(),
  }));
}

export async function deleteOldDeliveries({ patientDb, clock }: Platform): Promise<void> {
  await patientDb
    .deleteFrom("webhookDeliveries")
    .where("state", "<>", "pending")
    .where("dueAt", "<", shifted(clock.now(), -LOG_KEPT_FOR))
    .execute();
}
