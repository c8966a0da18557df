import { randomBytes } from "node:crypto";
import { type Selectable, sql } from "kysely";
import type { SeedPair } from "#contract/fairness";
import type { Sql, Tables, Tx } from "#platform/database/sql";
import type { Keyring } from "#platform/keyring";
import { commitSeed } from "./commit-seed.ts";
import type { SeedState } from "./store.ts";

type SeedPairRow = Selectable<Tables["seedPairs"]>;

const REVEALED_PAIRS_SHOWN = 10;

export async function createSeedPairs(
  tx: Tx,
  keyring: Keyring,
  memberIds: bigint[],
): Promise<void> {
  await addPairs(tx, keyring, memberIds, "active");
  await addPairs(tx, keyring, memberIds, "next");
}

/** Reveals both of each member's seeds, and gives them two new ones. Needs the wallet locks. */
export async function replaceSeedPairs(
  tx: Tx,
  keyring: Keyring,
  memberIds: bigint[],
  now: Date,
): Promise<void> {
  await sql`
    update seed_pairs
    set state = 'revealed', revealed_at = ${now}, client_seed = coalesce(client_seed, ${randomClientSeed()})
    where member_id = any(${memberIds}::bigint[]) and state <> 'revealed'`.execute(tx);
  await createSeedPairs(tx, keyring, memberIds);
}

/** For members who can never play again: reveals the seeds that they used, and deletes the rest. */
export async function retireSeedPairs(tx: Tx, memberIds: bigint[], now: Date): Promise<void> {
  const own = sql`member_id = any(${memberIds}::bigint[])`;
  await sql`delete from seed_pairs where ${own} and nonce = 0`.execute(tx);
  await sql`
    update seed_pairs set state = 'revealed', revealed_at = ${now}
    where ${own} and state = 'active'`.execute(tx);
}

/** Reveals the active seed and starts the one whose hash was on show. Needs the wallet lock. */
export async function rotateSeedPairs(
  tx: Tx,
  keyring: Keyring,
  { memberId, clientSeed, now }: { memberId: bigint; clientSeed?: string; now: Date },
): Promise<void> {
  const pairs = tx.updateTable("seedPairs").where("memberId", "=", memberId);
  await pairs.set({ state: "revealed", revealedAt: now }).where("state", "=", "active").execute();
  await pairs
    .set({ state: "active", clientSeed: clientSeed ?? randomClientSeed() })
    .where("state", "=", "next")
    .execute();
  await addPairs(tx, keyring, [memberId], "next");
}

export async function readSeedPairs(
  db: Sql,
  keyring: Keyring,
  memberId: bigint,
): Promise<{ active: SeedPair; nextServerSeedHash: string; revealed: SeedPair[] }> {
  const [next, active, ...revealed] = await db
    .selectFrom("seedPairs")
    .selectAll()
    .where("memberId", "=", memberId)
    .orderBy("id", "desc")
    .limit(REVEALED_PAIRS_SHOWN + 2)
    .execute();
  if (!next || !active) throw new Error(`Member ${memberId} has no seeds`);
  return {
    active: present(keyring, active),
    nextServerSeedHash: next.serverSeedHash,
    revealed: revealed.map((row) => present(keyring, row)),
  };
}

export async function readSeedPair(db: Sql, keyring: Keyring, id: bigint): Promise<SeedPair> {
  const row = await db
    .selectFrom("seedPairs")
    .selectAll()
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  return present(keyring, row);
}

/** The one place where a server seed leaves this module as text, and only once it is revealed. */
function present(keyring: Keyring, row: SeedPairRow): SeedPair {
  const isRevealed = row.state === "revealed";
  return {
    serverSeedHash: row.serverSeedHash,
    serverSeed: isRevealed ? keyring.open(row.sealedServerSeed).toString() : null,
    clientSeed: row.clientSeed ?? "",
    nonce: row.nonce,
    revealedAt: row.revealedAt?.toISOString() ?? null,
  };
}

async function addPairs(
  tx: Tx,
  keyring: Keyring,
  memberIds: bigint[],
  state: SeedState,
): Promise<void> {
  const pairs = memberIds.map((memberId) => ({
    memberId,
    state,
    ...commitSeed(keyring),
    clientSeed: state === "next" ? null : randomClientSeed(),
  }));
  await tx.insertInto("seedPairs").values(pairs).execute();
}

function randomClientSeed(): string {
  return randomBytes(5).toString("hex");
}
