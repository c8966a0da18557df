import type { Updateable } from "kysely";
import { type Author, checkVersion, recordChange } from "#modules/base/audit";
import { inTransaction, type Tables, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { matchName } from "./rules.ts";
import { lockFixture, type StoredFixture } from "./store.ts";

export interface Target {
  id: string;
  /** The fixture as the person saw it. Suspending needs none, since it cannot wait. */
  version?: number;
  reason?: string;
}

interface Change {
  columns?: Updateable<Tables["sportsFixtures"]>;
  before?: unknown;
  after?: unknown;
}

export function subjectOf(id: bigint, sides: Pick<StoredFixture, "home" | "away">): string {
  return `fixture:${id} ${matchName(sides)}`;
}

/** Makes a staff member's change under the fixture's lock, which bets take too, and logs it. */
export function changeFixture(
  { db }: Platform,
  author: Author,
  action: string,
  { id, version, reason }: Target,
  decide: (fixture: StoredFixture, tx: Tx) => Promise<Change | Refusal> | Change | Refusal,
): Promise<Refusal | null> {
  return inTransaction(db, async (tx) => {
    const fixture = await lockFixture(tx, BigInt(id));
    if (!fixture) return refuse("fixture_not_found");
    const change =
      checkVersion(fixture.version, version ?? fixture.version) ?? (await decide(fixture, tx));
    if (isRefusal(change)) return change;

    const { columns, before, after } = change;
    await tx
      .updateTable("sportsFixtures")
      .set({ ...columns, version: fixture.version + 1 })
      .where("id", "=", fixture.id)
      .execute();
    const subject = subjectOf(fixture.id, fixture);
    await recordChange(tx, author, { action, subject, before, after, reason });
    return null;
  });
}
