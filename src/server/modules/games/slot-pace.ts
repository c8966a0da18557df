import { sql } from "kysely";
import { z } from "zod";
import { defineSection } from "#modules/site";
import { SECOND } from "#platform/clock";
import type { Tx } from "#platform/database/sql";
import { defineRefusals, type Refusal } from "#platform/refusal";

declare module "#platform/database/sql" {
  interface Tables {
    lastSpins: { memberId: bigint; spunAt: Date };
  }
}

export const paceSettings = defineSection(
  "pace",
  z.object({ shortestSlotRoundMilliseconds: z.number().int().min(1_000).max(10_000) }),
  () => ({ shortestSlotRoundMilliseconds: 2_500 }),
);

const refuse = defineRefusals({
  spin_too_soon: { status: 429, message: "Spins are at least {seconds} seconds apart." },
});

export interface SlotPace {
  check(memberId: bigint, shortestRound: number): Refusal | undefined;
  record(memberId: bigint): void;
  save(): Promise<void>;
}

/** One pace for all slots together, so that two tabs are no faster than one. */
export async function loadSlotPace(tx: Tx, memberIds: bigint[], now: Date): Promise<SlotPace> {
  const lastSpins = await readLastSpins(tx, memberIds);
  const spinners: bigint[] = [];

  return {
    check(memberId, shortestRound) {
      const spunAt = lastSpins.get(memberId);
      const wait = spunAt ? spunAt.getTime() + shortestRound - now.getTime() : 0;
      if (wait <= 0) return undefined;
      const refusal = refuse("spin_too_soon", { seconds: shortestRound / SECOND });
      return refusal.with({ waitMilliseconds: wait, retryAfter: Math.ceil(wait / SECOND) });
    },
    record(memberId) {
      lastSpins.set(memberId, now);
      spinners.push(memberId);
    },
    async save() {
      if (spinners.length === 0) return;
      await sql`
        insert into last_spins select unnest(${spinners}::bigint[]), ${now}
        on conflict (member_id) do update set spun_at = excluded.spun_at`.execute(tx);
    },
  };
}

async function readLastSpins(tx: Tx, memberIds: bigint[]): Promise<Map<bigint, Date>> {
  if (memberIds.length === 0) return new Map();
  const { rows } = await sql<{ memberId: bigint; spunAt: Date }>`
    select member_id, spun_at from last_spins
    where member_id = any(${memberIds}::bigint[])`.execute(tx);
  return new Map(rows.map((row) => [row.memberId, row.spunAt]));
}
