import { sql } from "kysely";
import { winOf } from "#maths/lottery/prices";
import type { Money } from "#maths/money";
import { wholeCentavos } from "#maths/money";
import { column, type Tables, type Tx } from "#platform/database/sql";
import type { Refusal } from "#platform/refusal";
import type { OrderedLine } from "./read-lines.ts";
import { refuse } from "./refusals.ts";

type Exposed = Tables["lotteryExposure"];
type Key = Pick<Exposed, "drawId" | "play" | "number">;

export type PricedLine = OrderedLine & { odds: number };

export interface Exposure {
  /** Adds a whole ticket, or refuses it and adds nothing. */
  take(drawId: bigint, lines: PricedLine[], cap: Money): Refusal | undefined;
  save(): Promise<void>;
}

export function exposureKey(drawId: bigint, { play, pick }: OrderedLine): Key {
  return { drawId, play: play.code, number: play.numberOf(pick) };
}

function nameOf({ drawId, play, number }: Key): string {
  return `${drawId} ${play} ${number}`;
}

/** What each number would cost if it hit. The draws must be locked. */
export async function loadExposure(tx: Tx, keys: Key[]): Promise<Exposure> {
  const { rows } = await sql<Exposed>`
    select exposure.* from unnest(
      ${column(keys, "drawId")}::bigint[],
      ${column(keys, "play")}::text[],
      ${column(keys, "number")}::text[]
    ) as given (draw_id, play, number)
    join lottery_exposure as exposure using (draw_id, play, number)`.execute(tx);
  const stored = new Map(rows.map((row) => [nameOf(row), row]));
  const changed = new Map<string, Exposed>();

  return {
    take(drawId, lines, cap) {
      const ofTicket = new Map<string, Exposed>();
      for (const line of lines) {
        const key = exposureKey(drawId, line);
        const name = nameOf(key);
        const before = ofTicket.get(name) ?? changed.get(name) ?? stored.get(name);
        const { stakes = 0n, liability = 0n } = before ?? {};
        const win = winOf(line.stake, line.odds);
        if (liability + win > cap) return soldOut(line, cap - liability);
        ofTicket.set(name, { ...key, stakes: stakes + line.stake, liability: liability + win });
      }
      for (const [name, exposed] of ofTicket) changed.set(name, exposed);
      return undefined;
    },
    save: () => saveExposure(tx, [...changed.values()]),
  };
}

function soldOut({ line, pick, odds }: PricedLine, room: bigint): Refusal {
  const stakeThatFits = room > 0n ? (room * 100n) / BigInt(odds) : 0n;
  return refuse("number_sold_out", { line, pick, left: wholeCentavos(stakeThatFits) });
}

async function saveExposure(tx: Tx, rows: Exposed[]): Promise<void> {
  await sql`
    insert into lottery_exposure select * from unnest(
      ${column(rows, "drawId")}::bigint[],
      ${column(rows, "play")}::text[],
      ${column(rows, "number")}::text[],
      ${column(rows, "stakes")}::bigint[],
      ${column(rows, "liability")}::bigint[]
    )
    on conflict (draw_id, play, number) do update
      set stakes = excluded.stakes, liability = excluded.liability`.execute(tx);
}
