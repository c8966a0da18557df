import { hash } from "node:crypto";
import { sql } from "kysely";
import { DAY, shifted } from "#platform/clock";
import { column, type Sql, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";

/** What makes a movement safe to send again. A key belongs to its caller. */
export interface Retry {
  caller: string;
  key: string;
  fingerprint: string;
}

interface UsedKey extends Retry {
  answer: unknown;
}

const KEPT_FOR = 30 * DAY;

/** `fields` are the request's business fields, after parsing, so "100" and "100.00" are alike. */
export function retryOf(caller: string, key: string, operation: string, fields: unknown[]): Retry {
  const text = JSON.stringify([operation, ...fields], (_, value: unknown) =>
    typeof value === "bigint" ? String(value) : value,
  );
  const fingerprint = hash("sha256", text, "base64url").slice(0, 22);
  return { caller, key, fingerprint };
}

export function memberCaller(memberId: bigint): `member:${bigint}` {
  return `member:${memberId}`;
}

export function staffCaller(username: string): string {
  return `staff:${username}`;
}

export async function isKeyUsed(db: Sql, caller: string, key: string): Promise<boolean> {
  const { rows } =
    await sql`select from retry_keys where caller = ${caller} and key = ${key}`.execute(db);
  return rows.length > 0;
}

/** A provider may repeat a transaction at any time, so its keys stay. */
export async function deleteOldRetryKeys({ patientDb, clock }: Platform): Promise<void> {
  await patientDb
    .deleteFrom("retryKeys")
    .where("createdAt", "<", shifted(clock.now(), -KEPT_FOR))
    .where((where) => where("caller", "like", "member:%").or("caller", "like", "staff:%"))
    .execute();
}

/** Reads the keys that are used already. The wallets must be locked first. */
export async function loadRetryKeys(tx: Tx, retries: Retry[]): Promise<RetryKeys> {
  const { rows } = await sql<UsedKey>`
    select caller, key, fingerprint, answer
    from unnest(${column(retries, "caller")}::text[], ${column(retries, "key")}::text[])
      as given (given_caller, given_key)
    join retry_keys on caller = given_caller and key = given_key`.execute(tx);
  return new RetryKeys(tx, rows);
}

class RetryKeys {
  readonly #used: Map<string, UsedKey>;
  readonly #unsaved: UsedKey[] = [];

  constructor(
    readonly tx: Tx,
    used: UsedKey[],
  ) {
    this.#used = new Map(used.map((usedKey) => [nameOf(usedKey), usedKey]));
  }

  /** The first answer, a refusal if the key was used for another request, or nothing if it is new. */
  earlierAnswer<Answer>(retry: Retry): Answer | Refusal | undefined {
    const used = this.#used.get(nameOf(retry));
    if (!used) return undefined;
    if (used.fingerprint !== retry.fingerprint) return refuse("retry_key_reused");
    return used.answer as Answer;
  }

  /** Uses up a key. The answer must be plain JSON. */
  record({ caller, key, fingerprint }: Retry, answer: object): void {
    const used = { caller, key, fingerprint, answer };
    this.#used.set(nameOf(used), used);
    this.#unsaved.push(used);
  }

  async save(now: Date): Promise<void> {
    const keys = this.#unsaved.splice(0);
    if (keys.length === 0) return;
    await sql`
      insert into retry_keys (caller, key, fingerprint, answer, created_at)
      select *, ${now} from unnest(
        ${column(keys, "caller")}::text[],
        ${column(keys, "key")}::text[],
        ${column(keys, "fingerprint")}::text[],
        ${keys.map((used) => JSON.stringify(used.answer))}::json[]
      )`.execute(this.tx);
  }
}

export type { RetryKeys };

function nameOf({ caller, key }: Retry): string {
  return `${caller} ${key}`;
}
