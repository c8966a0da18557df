import { sql } from "kysely";
import { z } from "zod";
import { MOST_SHOTS_IN_FLIGHT, SHOTS_A_SECOND } from "#maths/games/fishing/fishing";
import type { InstantMaths } from "#maths/games/house-maths";
import { defineSection, settingsOf } from "#modules/base/settings";
import { SECOND } from "#platform/clock";
import { type Tx, together } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";

type PaceTable = "last_spins" | "last_shots";

declare module "#platform/database/sql" {
  interface Tables {
    lastSpins: { memberId: bigint; pacedAt: Date };
    lastShots: { memberId: bigint; pacedAt: Date };
  }
}

export const paceSettings = defineSection(
  "pace",
  z.object({ shortestSlotRoundMilliseconds: z.number().int().min(1_000).max(10_000) }),
  () => ({ shortestSlotRoundMilliseconds: 2_500 }),
);

const refuse = defineRefusals({
  spin_too_soon: { status: 429, message: "Spins are at least {seconds} seconds apart." },
  shot_too_soon: { status: 429, message: "The cannon fires at most {shots} shots a second." },
});

/** How fast a member may play. It covers all games of a kind, so two tabs are no faster than one. */
export interface Pace {
  table: PaceTable;
  /** Milliseconds from one round to the next. */
  interval: number;
  /** How many rounds may arrive together, if the time for them has passed. */
  burst: number;
  refusal(): Refusal;
}

export function paceOf(platform: Platform, { pace }: InstantMaths): Pace | undefined {
  if (pace === "spin") return spinPace(platform);
  return pace && shotPace();
}

function spinPace(platform: Platform): Pace {
  const interval = settingsOf(platform, paceSettings).shortestSlotRoundMilliseconds;
  const refusal = (): Refusal => refuse("spin_too_soon", { seconds: interval / SECOND });
  return { table: "last_spins", interval, burst: 1, refusal };
}

function shotPace(): Pace {
  return {
    table: "last_shots",
    interval: SECOND / SHOTS_A_SECOND,
    burst: MOST_SHOTS_IN_FLIGHT,
    refusal: () => refuse("shot_too_soon", { shots: SHOTS_A_SECOND }),
  };
}

export interface PacedRound {
  memberId: bigint;
  pace: Pace;
}

export interface Paces {
  check(round: PacedRound): Refusal | undefined;
  record(round: PacedRound): void;
  save(): Promise<void>;
}

/** Each member's time is that of their last round, had every round waited for its turn. */
export async function loadPaces(tx: Tx, rounds: PacedRound[], now: Date): Promise<Paces> {
  const [spins, shots] = await together([
    readTimes(tx, "last_spins", rounds),
    readTimes(tx, "last_shots", rounds),
  ]);
  const times = { last_spins: spins, last_shots: shots };

  function nextTurn({ memberId, pace }: PacedRound): number {
    const last = times[pace.table].get(memberId);
    return Math.max(now.getTime(), last ? last.getTime() + pace.interval : 0);
  }

  return {
    check(round) {
      const { burst, interval, refusal } = round.pace;
      const wait = nextTurn(round) - (burst - 1) * interval - now.getTime();
      if (wait <= 0) return undefined;
      return refusal().with({ waitMilliseconds: wait, retryAfter: Math.ceil(wait / SECOND) });
    },
    record(round) {
      times[round.pace.table].set(round.memberId, new Date(nextTurn(round)));
    },
    async save() {
      await together([saveTimes(tx, "last_spins", spins), saveTimes(tx, "last_shots", shots)]);
    },
  };
}

async function readTimes(
  tx: Tx,
  table: PaceTable,
  rounds: PacedRound[],
): Promise<Map<bigint, Date>> {
  const memberIds = rounds.filter(({ pace }) => pace.table === table).map((one) => one.memberId);
  if (memberIds.length === 0) return new Map();
  const { rows } = await sql<{ memberId: bigint; pacedAt: Date }>`
    select member_id, paced_at from ${sql.table(table)}
    where member_id = any(${memberIds}::bigint[])`.execute(tx);
  return new Map(rows.map((row) => [row.memberId, row.pacedAt]));
}

async function saveTimes(tx: Tx, table: PaceTable, times: Map<bigint, Date>): Promise<void> {
  if (times.size === 0) return;
  const moments = [...times.values()].map((time) => time.toISOString());
  await sql`
    insert into ${sql.table(table)}
    select * from unnest(${[...times.keys()]}::bigint[], ${moments}::timestamptz[])
    on conflict (member_id) do update set paced_at = excluded.paced_at`.execute(tx);
}
