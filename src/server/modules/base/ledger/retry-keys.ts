import { hash } from "node:crypto";
import { sql } from "kysely";
import type { Money } from "#maths/money";
import { DAY, shifted } from "#platform/clock";
import { column, type Sql, type Tx, together } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";

/** What makes a movement safe to send again. A key belongs to its caller. */
export interface Retry {
  caller: string;
  key: string;
  fingerprint: string;
}

/** Stands for the answer to a bet whose round says all the rest. */
export interface RoundAnswer {
  roundId: bigint;
  balance: Money;
}

/** A round's key is kept as two short hashes. If two keys share a digest, the later call is refused. */
interface RoundKey extends RoundAnswer {
  digest: bigint;
  mark: number;
}

interface UsedKey extends Retry {
  answer: unknown;
}

type StoredKey = Pick<Retry, "caller" | "key"> &
  ((Pick<UsedKey, "fingerprint" | "answer"> & { mark: null }) | RoundKey);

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
  const stored = await readKeys(db, [{ caller, key, fingerprint: "" }]);
  return stored.length > 0;
}

/** A provider may repeat a transaction at any time, so its keys stay. */
export async function deleteOldRetryKeys({ patientDb, clock }: Platform): Promise<void> {
  const oldest = shifted(clock.now(), -KEPT_FOR);
  await patientDb.deleteFrom("roundKeys").where("day", "<", utcDayOf(oldest)).execute();
  await patientDb
    .deleteFrom("retryKeys")
    .where("createdAt", "<", oldest)
    .where((where) => where("caller", "like", "member:%").or("caller", "like", "staff:%"))
    .execute();
}

/** Reads the keys that are used already. The wallets must be locked first. */
export async function loadRetryKeys(tx: Tx, retries: Retry[]): Promise<RetryKeys> {
  return new RetryKeys(tx, await readKeys(tx, retries));
}

async function readKeys(db: Sql, retries: Retry[]): Promise<StoredKey[]> {
  if (retries.length === 0) return [];
  const { rows } = await sql<StoredKey>`
    select given.caller, given.key, retry_keys.fingerprint, answer, mark, round_id, balance
    from unnest(
      ${column(retries, "caller")}::text[], ${column(retries, "key")}::text[],
      ${retries.map(digestOf)}::bigint[]
    ) as given (caller, key, digest)
    left join retry_keys using (caller, key)
    left join round_keys using (digest)
    where retry_keys.key is not null or round_id is not null`.execute(db);
  return rows;
}

class RetryKeys {
  readonly #used: Map<string, StoredKey>;
  readonly #unsaved: UsedKey[] = [];
  readonly #unsavedRounds: RoundKey[] = [];

  constructor(
    readonly tx: Tx,
    used: StoredKey[],
  ) {
    this.#used = new Map(used.map((usedKey) => [nameOf(usedKey), usedKey]));
  }

  /** The rounds that answer the keys that were read. */
  roundIds(): bigint[] {
    return [...this.#used.values()].flatMap((used) => (used.mark === null ? [] : used.roundId));
  }

  /** The first answer, a refusal if the key was used for another request, or nothing if it is new. */
  earlierAnswer<Answer>(retry: Retry): Answer | Refusal | undefined {
    const used = this.#used.get(nameOf(retry));
    if (!used) return undefined;
    const isSame =
      used.mark === null ? used.fingerprint === retry.fingerprint : used.mark === markOf(retry);
    if (!isSame) return refuse("retry_key_reused");
    return (used.mark === null ? used.answer : used) as Answer;
  }

  /** Uses up a key. The answer must be plain JSON. */
  record({ caller, key, fingerprint }: Retry, answer: object): void {
    const used = { caller, key, fingerprint, answer, mark: null };
    this.#used.set(nameOf(used), used);
    this.#unsaved.push(used);
  }

  recordRound(retry: Retry, { roundId, balance }: RoundAnswer): void {
    const { caller, key } = retry;
    const used = { caller, key, roundId, balance, digest: digestOf(retry), mark: markOf(retry) };
    this.#used.set(nameOf(used), used);
    this.#unsavedRounds.push(used);
  }

  async save(now: Date): Promise<void> {
    await together([
      insertKeys(this.tx, this.#unsaved.splice(0), now),
      insertRoundKeys(this.tx, this.#unsavedRounds.splice(0), now),
    ]);
  }
}

export type { RetryKeys };

async function insertKeys(tx: Tx, keys: UsedKey[], now: Date): Promise<void> {
  if (keys.length === 0) return;
  await sql`
    insert into retry_keys (caller, key, fingerprint, answer, created_at)
    select *, ${now} from unnest(
      ${column(keys, "caller")}::text[],
      ${column(keys, "key")}::text[],
      ${column(keys, "fingerprint")}::text[],
      ${keys.map((used) => JSON.stringify(used.answer))}::json[]
    )`.execute(tx);
}

async function insertRoundKeys(tx: Tx, keys: RoundKey[], now: Date): Promise<void> {
  if (keys.length === 0) return;
  await sql`
    insert into round_keys (digest, round_id, balance, mark, day)
    select *, ${utcDayOf(now)}::date from unnest(
      ${column(keys, "digest")}::bigint[],
      ${column(keys, "roundId")}::bigint[],
      ${column(keys, "balance")}::bigint[],
      ${column(keys, "mark")}::integer[]
    )`.execute(tx);
}

function nameOf({ caller, key }: Pick<Retry, "caller" | "key">): string {
  return `${caller} ${key}`;
}

function digestOf(retry: Retry): bigint {
  return BigInt.asIntN(64, BigInt(`0x${hash("sha256", nameOf(retry)).slice(0, 16)}`));
}

function markOf(retry: Retry): number {
  const digits = hash("sha256", `${retry.fingerprint} ${nameOf(retry)}`).slice(0, 8);
  return Number.parseInt(digits, 16) - 2 ** 31;
}

function utcDayOf(moment: Date): string {
  return moment.toISOString().slice(0, 10);
}
