import type { Sql, Tx } from "#platform/database/sql";
import { findLastIds } from "./find-last-ids.ts";
import { ownAudit } from "./own-checks.ts";
import { runChecks, type Seal } from "./run-checks.ts";
import { checkSealedTotals, listSlices, readBoundary, recountSlice, sealSlice } from "./slices.ts";
import { type Audit, type Source, sourcesOf } from "./tallies.ts";

const MOST_IDS_A_SLICE = 1_000_000n;
/** Above 1, so that the recount gains on the seal. */
const RECOUNTS_FOR_EACH_NEW_SLICE = 3;

/** Where each source's new slices will end. */
type Cuts = Map<Source, bigint[]>;

/**
 * Checks the books from the seal on, and recounts some of what is sealed. Only if all is well
 * does it move the seal. Gives the problems.
 */
export async function checkAndSeal(db: Sql, furtherAudits: Audit[], now: Date): Promise<string[]> {
  const audits = [ownAudit, ...furtherAudits];
  const lastIds = await findLastIds(db, sourcesOf(audits));
  const snapshot = db.transaction().setIsolationLevel("repeatable read");
  return snapshot.execute(async (tx) => {
    const seal: Seal = new Map();
    const cuts: Cuts = new Map();
    for (const source of sourcesOf(audits)) {
      const boundary = await readBoundary(tx, source);
      seal.set(source, boundary);
      cuts.set(source, cutsBetween(boundary.lastId, lastIds.get(source) ?? 0n));
    }
    const problems = [
      ...(await runChecks(tx, audits, seal)),
      ...(await checkSealedTotals(tx)),
      ...(await recountOldest(tx, audits, cuts, now)),
    ];
    if (problems.length === 0) await moveSeal(tx, audits, cuts, now);
    return problems;
  });
}

function cutsBetween(sealedId: bigint, lastId: bigint): bigint[] {
  const cuts: bigint[] = [];
  for (let id = sealedId + MOST_IDS_A_SLICE; id < lastId; id += MOST_IDS_A_SLICE) cuts.push(id);
  return lastId > sealedId ? [...cuts, lastId] : [];
}

/** A slice that has changed keeps its place at the front, so it is reported every night. */
async function recountOldest(tx: Tx, audits: Audit[], cuts: Cuts, now: Date): Promise<string[]> {
  const problems: string[] = [];
  for (const [source, { length }] of cuts) {
    const count = Math.max(length, 1) * RECOUNTS_FOR_EACH_NEW_SLICE;
    for (const { lastId } of (await listSlices(tx, source)).slice(0, count)) {
      const changes = await recountSlice(tx, audits, source, lastId);
      problems.push(...changes);
      if (changes.length > 0) continue;
      await tx
        .updateTable("sealedSlices")
        .set({ countedAt: now })
        .where((where) => where.and({ source: source.name, lastId }))
        .execute();
    }
  }
  return problems;
}

async function moveSeal(tx: Tx, audits: Audit[], cuts: Cuts, now: Date): Promise<void> {
  for (const [source, lastIds] of cuts) {
    for (const lastId of lastIds) await sealSlice(tx, audits, { source, lastId, now });
  }
  await tx.deleteFrom("sealedTotals").where("amount", "=", "0").execute();
}
