import { randomBytes } from "node:crypto";
import type { WebhookEdit } from "#contract/admin/business-events";
import { type Author, checkVersion, recordChange } from "#modules/base/audit";
import { startOfDay } from "#platform/calendar";
import { inTransaction, type Sql, type Tx, takeTurns } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";
import { cursorAt, readEnds } from "../store.ts";
import { SECRET_PREFIX } from "./rules.ts";
import type { Receivers, StoredWebhook } from "./store.ts";

type Saved = { id: string; secret: string | null };
type Terms = Pick<StoredWebhook, "url" | "types" | "state">;

const MOST_WEBHOOKS = 10;

const refuse = defineRefusals({
  webhook_url_refused: { status: 422, field: "url", message: "This address {fault}." },
  webhook_not_found: { status: 404, message: "There is no such webhook." },
  delivery_not_found: { status: 404, message: "This webhook has no such delivery." },
  too_many_webhooks: { status: 422, message: "There can be at most {limit} webhooks." },
});

export async function saveWebhook(
  platform: Platform,
  receivers: Receivers,
  author: Author,
  edit: WebhookEdit,
): Promise<Saved | Refusal> {
  const url = URL.parse(edit.url);
  if (!url)
    return refuse("webhook_url_refused", { fault: "must be like https://example.com/hook" });
  // One whose receiver has gone can still be switched off.
  const fault = (edit.isOn || !edit.id) && (await receivers.findFault(url));
  if (fault) return refuse("webhook_url_refused", { fault });
  const state = edit.isOn ? "on" : "off";
  const terms: Terms = { url: url.href, types: [...new Set(edit.types)], state };

  return inTransaction(platform.db, async (tx) => {
    await takeTurns(tx, "webhooks");
    const saved = await (edit.id ? change(tx, edit, terms) : add(platform, tx, terms));
    if (isRefusal(saved)) return saved;
    // A path or a query may hold the receiver's own secret.
    const after = { ...terms, url: url.origin };
    await recordChange(tx, author, {
      action: "webhook.save",
      subject: `webhook:${saved.id}`,
      after,
    });
    return saved;
  });
}

async function add({ keyring }: Platform, tx: Tx, terms: Terms): Promise<Saved | Refusal> {
  const others = await tx.selectFrom("webhooks").select("id").execute();
  if (others.length >= MOST_WEBHOOKS) return refuse("too_many_webhooks", { limit: MOST_WEBHOOKS });
  const secret = SECRET_PREFIX + randomBytes(32).toString("base64");
  const { id } = await tx
    .insertInto("webhooks")
    .values({ ...terms, sealedSecret: keyring.seal(secret), position: (await readEnds(tx)).newest })
    .returning("id")
    .executeTakeFirstOrThrow();
  return { id: String(id), secret };
}

async function change(tx: Tx, edit: WebhookEdit, terms: Terms): Promise<Saved | Refusal> {
  const before = await lockWebhook(tx, BigInt(edit.id ?? 0));
  if (isRefusal(before)) return before;
  const changedMeanwhile = checkVersion(before.version, edit.version);
  if (changedMeanwhile) return changedMeanwhile;
  await tx
    .updateTable("webhooks")
    .set({ ...terms, restsUntil: null, version: before.version + 1 })
    .where("id", "=", before.id)
    .execute();
  return { id: String(before.id), secret: null };
}

async function lockWebhook(tx: Tx, id: bigint): Promise<StoredWebhook | Refusal> {
  const webhook = tx.selectFrom("webhooks").selectAll().where("id", "=", id).forNoKeyUpdate();
  return (await webhook.executeTakeFirst()) ?? refuse("webhook_not_found");
}

export function removeWebhook(db: Sql, author: Author, id: bigint): Promise<null | Refusal> {
  return inTransaction(db, async (tx) => {
    const webhook = await lockWebhook(tx, id);
    if (isRefusal(webhook)) return webhook;
    await tx.deleteFrom("webhooks").where("id", "=", id).execute();
    const before = { url: new URL(webhook.url).origin };
    await recordChange(tx, author, { action: "webhook.remove", subject: `webhook:${id}`, before });
    return null;
  });
}

export function replayEvents(
  { patientDb, config }: Platform,
  author: Author,
  id: bigint,
  which: { deliveryId: string } | { since: string },
): Promise<null | Refusal> {
  return inTransaction(patientDb, async (tx) => {
    const webhook = await lockWebhook(tx, id);
    if (isRefusal(webhook)) return webhook;
    const subject = `webhook:${id}`;
    await recordChange(tx, author, { action: "webhook.replay", subject, after: which });
    if ("deliveryId" in which) return sendAgain(tx, id, BigInt(which.deliveryId), author.now);

    const position = await cursorAt(tx, startOfDay(which.since, config.timeZone));
    if (position >= webhook.position) return null;
    await tx.updateTable("webhooks").set({ position }).where("id", "=", id).execute();
    await tx
      .deleteFrom("webhookDeliveries")
      .where((where) => where.and({ webhookId: id, state: "pending" }))
      .where("position", ">", position)
      .execute();
    return null;
  });
}

/** One that is pending is only brought forward. Otherwise the log gets a new line, with all its tries. */
async function sendAgain(
  tx: Tx,
  webhookId: bigint,
  id: bigint,
  dueAt: Date,
): Promise<null | Refusal> {
  const deliveries = tx.selectFrom("webhookDeliveries").selectAll();
  const earlier = await deliveries
    .where((where) => where.and({ id, webhookId }))
    .executeTakeFirst();
  if (!earlier) return refuse("delivery_not_found");
  const { position, type, state } = earlier;
  await (state === "pending"
    ? tx.updateTable("webhookDeliveries").set({ dueAt }).where("id", "=", id)
    : tx
        .insertInto("webhookDeliveries")
        .values({ webhookId, position, type, state: "pending", dueAt })
  ).execute();
  return null;
}
