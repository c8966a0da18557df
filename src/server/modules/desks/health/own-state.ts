import { setTimeout as sleep } from "node:timers/promises";
import { type RawBuilder, sql } from "kysely";
import { isBeaconDown } from "#modules/base/fairness";
import { isBetLaneStalled } from "#modules/betting/wagers";
import { SECOND } from "#platform/clock";
import { type Platform, perProcess } from "#platform/platform";

declare module "#platform/database/sql" {
  interface Tables {
    processTroubles: { name: OwnTrouble; seenAt: Date };
  }
}

/** What only a process itself can notice. */
const ownTroubles = {
  "bet lane": isBetLaneStalled,
  beacon: isBeaconDown,
  listening: ({ engine }: Platform) => !engine.isListening(),
};

type OwnTrouble = keyof typeof ownTroubles;

const PROBE_PATIENCE = 2 * SECOND;

/** Noticed, and not yet written down: the database may be the very thing that is away. */
const unreportedOf = perProcess(() => new Set<OwnTrouble>());

export function noticeOwnTroubles(platform: Platform): void {
  for (const name of Object.keys(ownTroubles) as OwnTrouble[]) {
    if (ownTroubles[name](platform)) unreportedOf(platform).add(name);
  }
}

export async function reportOwnTroubles(platform: Platform): Promise<void> {
  const unreported = unreportedOf(platform);
  for (const name of unreported) {
    await sql`
      insert into process_troubles values (${name}, now())
      on conflict (name) do update set seen_at = now()`.execute(platform.db);
    unreported.delete(name);
  }
}

export function seenLately(name: OwnTrouble): RawBuilder<unknown> {
  return sql`select count(*) from process_troubles where name = ${name} and seen_at > now() - interval '1 minute'`;
}

/** A probe is answered promptly, whatever the database does. */
export function promptly<Value>(reading: Promise<Value>): Promise<Value | undefined> {
  return Promise.race([
    reading.catch(() => undefined),
    sleep(PROBE_PATIENCE, undefined, { ref: false }),
  ]);
}

export async function isReady(platform: Platform): Promise<boolean> {
  if (platform.background.stopping.aborted || isBetLaneStalled(platform)) return false;
  return (await promptly(sql`select 1`.execute(platform.db))) !== undefined;
}
