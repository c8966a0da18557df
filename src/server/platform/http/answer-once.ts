import { createHash } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import type { FastifyReply, FastifyRequest, RouteOptions } from "fastify";
import type { Endpoint } from "#contract/endpoint";
import { MINUTE, SECOND, shifted } from "../clock.ts";
import { openBox, sealBox } from "../keyring.ts";
import type { Platform } from "../platform.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import { hashToken } from "../tokens.ts";
import { callerOf } from "./call.ts";
import { busy, refuse } from "./refusals.ts";

/** A change that its caller may send again under the same Attempt-Id, after a lost reply. */
interface Attempt {
  hash: string;
  /** Made from the id, which is not stored, because a reply can hold a token or a password. */
  key: Buffer;
}

interface KeptReply {
  body: string;
  cookies: string[];
}

const KEPT_FOR = 15 * MINUTE;
/** After this, a try that never answered is taken to have died with its process. */
const LONGEST_TRY = 5 * MINUTE;
const LOOKS_AT_FIRST_TRY = 20;

/** A call that moves money has its own key, which the ledger keeps with the money. */
export function takesAttemptId({ route, movesMoney, poll, produces }: Endpoint): boolean {
  return !route.startsWith("GET") && !movesMoney && !poll && !produces;
}

function readAttempt(request: FastifyRequest, endpoint: Endpoint): Attempt | Refusal | undefined {
  const id = request.headers["attempt-id"];
  if (id === undefined) return undefined;
  if (typeof id !== "string" || !/^[!-~]{32,128}$/.test(id)) return refuse("attempt_id_invalid");
  const parts = [id, request.method, request.url, callerOf(request, endpoint.access)];
  const key = createHash("sha256").update(JSON.stringify(parts)).digest();
  return { key, hash: hashToken(key.toString("hex")) };
}

/** Gives the first try's reply, waiting a little for it, or nothing if this try is the first. */
async function findFirstReply(
  platform: Platform,
  attempt: Attempt,
): Promise<KeptReply | Refusal | undefined> {
  for (let look = 0; look < LOOKS_AT_FIRST_TRY; look += 1) {
    if (await claim(platform, attempt)) return undefined;
    const kept = await platform.db
      .selectFrom("tickets")
      .select("payload")
      .where("hash", "=", attempt.hash)
      .executeTakeFirst();
    if (typeof kept?.payload === "string")
      return JSON.parse(openBox(attempt.key, Buffer.from(kept.payload, "base64")).toString());
    await pause(SECOND / 4);
  }
  return busy();
}

async function claim({ db, clock }: Platform, { hash }: Attempt): Promise<boolean> {
  const now = clock.now();
  const unanswered = { payload: "null", expiresAt: shifted(now, LONGEST_TRY) };
  const claimed = await db
    .insertInto("tickets")
    .values({ hash, purpose: "reply", ...unanswered })
    .onConflict((conflict) =>
      conflict.column("hash").doUpdateSet(unanswered).where("tickets.expiresAt", "<=", now),
    )
    .returning("hash")
    .executeTakeFirst();
  return claimed !== undefined;
}

/** Only a success is kept: a refusal changed nothing, so its call may be tried afresh. */
async function keepReply(
  { db, clock }: Platform,
  { hash, key }: Attempt,
  reply: FastifyReply,
  body: unknown,
): Promise<void> {
  if (reply.statusCode !== 200 || typeof body !== "string") {
    await db.deleteFrom("tickets").where("hash", "=", hash).execute();
    return;
  }
  const cookies = [reply.getHeader("set-cookie") ?? []].flat().map(String);
  const box = sealBox(key, JSON.stringify({ body, cookies } satisfies KeptReply));
  await db
    .updateTable("tickets")
    .set({
      payload: JSON.stringify(box.toString("base64")),
      expiresAt: shifted(clock.now(), KEPT_FOR),
    })
    .where("hash", "=", hash)
    .execute();
}

/** Answers a repeated attempt with its first reply, and keeps the reply of a first try. */
export function answerOnce(
  platform: Platform,
  endpoint: Endpoint,
): Pick<RouteOptions, "preHandler" | "onSend"> {
  const firstTries = new WeakMap<FastifyRequest, Attempt>();
  return {
    async preHandler(request, reply) {
      const attempt = readAttempt(request, endpoint);
      if (isRefusal(attempt)) throw attempt;
      const first = attempt && (await findFirstReply(platform, attempt));
      if (isRefusal(first)) throw first;
      if (first)
        return reply.header("set-cookie", first.cookies).type("application/json").send(first.body);
      if (attempt) firstTries.set(request, attempt);
    },
    async onSend(request, reply, body) {
      const attempt = firstTries.get(request);
      if (!attempt) return;
      // The change is made, so its caller must hear of it even if the reply cannot be kept.
      await keepReply(platform, attempt, reply, body).catch((error: unknown) =>
        platform.log.warn({ err: error }, "A reply could not be kept for its retry"),
      );
    },
  };
}
