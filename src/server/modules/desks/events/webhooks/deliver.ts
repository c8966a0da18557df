import { sql } from "kysely";
import type { Attempt } from "#contract/admin/business-events";
import { MINUTE, shifted } from "#platform/clock";
import { inTransaction, type Sql } from "#platform/database/sql";
import { type Platform, perProcess } from "#platform/platform";
import { eventsBetween } from "../read-events.ts";
import { readEnds } from "../store.ts";
import { restAskedBy, signedHeaders, waitAfter } from "./rules.ts";
import type { Answer, Receivers, StoredDelivery, StoredWebhook } from "./store.ts";

const SENT_AT_ONCE = 8;
const EVENTS_AT_ONCE = 1_000n;
/** Beyond this the events wait in the feed, which costs nothing. */
const MOST_PENDING = 1_000;
/** After this, a try is taken to have died with its process. */
const LONGEST_TRY = MINUTE;
const GONE = 410;

const servedOf = perProcess(() => new Set<bigint>());

/** Each webhook is served apart, and nothing waits for it, so a slow receiver holds up only itself. */
export async function deliverDue(platform: Platform, receivers: Receivers): Promise<void> {
  const served = servedOf(platform);
  const webhooks = platform.db.selectFrom("webhooks").select("id").where("state", "=", "on");
  for (const { id } of await webhooks.execute()) {
    if (served.has(id)) continue;
    served.add(id);
    platform.background.run("deliver a webhook", () =>
      serve(platform, receivers, id).finally(() => served.delete(id)),
    );
  }
}

async function serve(platform: Platform, receivers: Receivers, id: bigint): Promise<void> {
  const { db, clock, background } = platform;
  while (!background.stopping.aborted) {
    const webhook = await db
      .selectFrom("webhooks")
      .selectAll()
      .where((where) => where.and({ id, state: "on" }))
      .executeTakeFirst();
    if (!webhook || (webhook.restsUntil && webhook.restsUntil > clock.now())) return;
    const due = await claimDue(db, id, clock.now());
    if (due.length === 0 && !(await queueNewEvents(platform, id))) return;
    await Promise.all(due.map((delivery) => send(platform, receivers, webhook, delivery)));
  }
}

/** Says whether the webhook has moved on in the feed. */
function queueNewEvents({ db, clock }: Platform, id: bigint): Promise<boolean> {
  return inTransaction(db, async (tx) => {
    const webhooks = tx.selectFrom("webhooks").selectAll().where("id", "=", id);
    const webhook = await webhooks.forNoKeyUpdate().skipLocked().executeTakeFirst();
    const { newest } = await readEnds(tx);
    if (!webhook || webhook.position >= newest) return false;
    if ((await countPending(tx, id)) >= MOST_PENDING) return false;

    const furthest = webhook.position + EVENTS_AT_ONCE;
    const position = furthest < newest ? furthest : newest;
    const events = await eventsBetween(tx, webhook.position, position, webhook.types);
    const pending = { webhookId: id, state: "pending" as const, dueAt: clock.now() };
    const rows = events.map(({ position, type }) => ({
      ...pending,
      position: BigInt(position),
      type,
    }));
    if (rows.length > 0) await tx.insertInto("webhookDeliveries").values(rows).execute();
    await tx.updateTable("webhooks").set({ position }).where("id", "=", id).execute();
    return true;
  });
}

function pendingOf(db: Sql, webhookId: bigint) {
  const deliveries = db.selectFrom("webhookDeliveries").where("webhookId", "=", webhookId);
  return deliveries.where("state", "=", sql.lit("pending"));
}

export async function countPending(db: Sql, webhookId: bigint): Promise<number> {
  const counted = pendingOf(db, webhookId).select(sql<number>`count(*)::integer`.as("count"));
  return (await counted.executeTakeFirstOrThrow()).count;
}

function claimDue(db: Sql, webhookId: bigint, now: Date): Promise<StoredDelivery[]> {
  const due = pendingOf(db, webhookId)
    .select("id")
    .where("dueAt", "<=", now)
    .orderBy("dueAt")
    .orderBy("id")
    .limit(SENT_AT_ONCE)
    .forUpdate()
    .skipLocked();
  return db
    .updateTable("webhookDeliveries")
    .set({ dueAt: shifted(now, LONGEST_TRY) })
    .where(sql<boolean>`id = any(array(${due}))`)
    .returningAll()
    .execute();
}

async function send(
  platform: Platform,
  receivers: Receivers,
  webhook: StoredWebhook,
  delivery: StoredDelivery,
): Promise<void> {
  const { db, keyring, clock, background } = platform;
  const [event] = await eventsBetween(db, delivery.position - 1n, delivery.position);
  if (!event) {
    await db.deleteFrom("webhookDeliveries").where("id", "=", delivery.id).execute();
    return;
  }
  const at = clock.now();
  const body = JSON.stringify(event);
  const headers = signedHeaders(keyring.open(webhook.sealedSecret).toString(), event.id, at, body);
  const answer = await receivers
    .post(new URL(webhook.url), headers, body, background.stopping)
    .catch((error: unknown) => (error instanceof Error ? error : new Error(String(error))));
  // A try that our own shutdown cut off is not the receiver's failure.
  if (answer instanceof Error && background.stopping.aborted) return;
  await record(platform, delivery, at, answer);
}

async function record(
  { db, clock }: Platform,
  { id, webhookId, attempts: earlier }: StoredDelivery,
  at: Date,
  answer: Answer | Error,
): Promise<void> {
  const now = clock.now();
  const outcome =
    answer instanceof Error
      ? { status: null, error: answer.message.slice(0, 200) }
      : { status: answer.status, error: null };
  const attempts: Attempt[] = [...earlier, { at: at.toISOString(), ...outcome }];
  const isDelivered = Math.floor((outcome.status ?? 0) / 100) === 2;
  const wait = outcome.status === GONE ? undefined : waitAfter(attempts.length, Math.random());
  const unsuccessful = wait === undefined ? "failed" : "pending";
  const state = isDelivered ? "delivered" : unsuccessful;
  const dueAt = shifted(now, state === "pending" ? (wait ?? 0) : 0);
  await db
    .updateTable("webhookDeliveries")
    .set({ state, dueAt, attempts: JSON.stringify(attempts) })
    .where("id", "=", id)
    .execute();
  if (isDelivered) return;

  const webhook = db.updateTable("webhooks").where("id", "=", webhookId);
  const rest = answer instanceof Error ? 0 : restAskedBy(answer, now);
  if (rest > 0) await webhook.set({ restsUntil: shifted(now, rest) }).execute();
  if (state === "failed") await webhook.set({ state }).where("state", "=", "on").execute();
}
