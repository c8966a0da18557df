import { createHmac } from "node:crypto";
import { sql } from "kysely";
import { type Floats, floatsOf } from "#maths/fairness";
import type { Sql, Tx } from "#platform/database/sql";
import type { Keyring } from "#platform/keyring";
import { defineRefusals, type Refusal } from "#platform/refusal";

export interface ActiveSeeds {
  /**
   * Takes the member's next nonce, so call it only when nothing can refuse the round any more.
   * Storing the round uses the nonce up, by a trigger that refuses any that is not new.
   */
  draw(memberId: bigint): { floats: Floats; seedPairId: bigint; nonce: number } | Refusal;
}

interface ActivePair {
  id: bigint;
  memberId: bigint;
  sealedServerSeed: string;
  clientSeed: string;
  nonce: number;
}

const refuse = defineRefusals({
  seed_missing: {
    status: 409,
    message:
      "This account has no game seed, so the round was not played. Please contact customer service.",
  },
});

/** Products in one batch share a member's pair, or two of them would use the same nonce. */
const pairsOfBatch = new WeakMap<object, Map<bigint, ActivePair>>();

const MOST_OPENED_SEEDS = 20_000;

// A ciphertext always opens to the same seed, so this can never be stale.
const openedSeeds = new Map<string, string>();

function openSeed(keyring: Keyring, sealed: string): string {
  const known = openedSeeds.get(sealed);
  if (known) return known;
  const seed = keyring.open(sealed).toString();
  if (openedSeeds.size >= MOST_OPENED_SEEDS) openedSeeds.clear();
  openedSeeds.set(sealed, seed);
  return seed;
}

function nativeHmac(key: string, message: string): Uint8Array {
  return createHmac("sha256", key).update(message).digest();
}

/** Reads the seeds for a batch of rounds. The members' wallets must be locked. */
export async function loadActiveSeeds(
  batch: { tx: Tx; keyring: Keyring },
  memberIds: bigint[],
): Promise<ActiveSeeds> {
  const { tx, keyring } = batch;
  const { rows } = await sql<ActivePair>`
    select id, member_id, sealed_server_seed, client_seed, nonce from seed_pairs
    where member_id = any(${memberIds}::bigint[]) and state = 'active'`.execute(tx);
  const byMember = pairsOfBatch.get(batch) ?? new Map<bigint, ActivePair>();
  pairsOfBatch.set(batch, byMember);
  for (const pair of rows) if (!byMember.has(pair.memberId)) byMember.set(pair.memberId, pair);

  return {
    draw(memberId) {
      const pair = byMember.get(memberId);
      if (!pair) return refuse("seed_missing");
      pair.nonce += 1;
      const { id, clientSeed, nonce } = pair;
      const serverSeed = openSeed(keyring, pair.sealedServerSeed);
      return {
        floats: floatsOf({ serverSeed, clientSeed, nonce }, nativeHmac),
        seedPairId: id,
        nonce,
      };
    },
  };
}

/** The floats of a round that has its nonce already, from the first. */
export async function readRoundFloats(
  db: Sql,
  keyring: Keyring,
  { seedPairId, nonce }: { seedPairId: bigint; nonce: number },
): Promise<Floats> {
  const { sealedServerSeed, clientSeed } = await db
    .selectFrom("seedPairs")
    .select(["sealedServerSeed", "clientSeed"])
    .where("id", "=", seedPairId)
    .executeTakeFirstOrThrow();
  const serverSeed = keyring.open(sealedServerSeed).toString();
  return floatsOf({ serverSeed, clientSeed: clientSeed ?? "", nonce });
}
