import { type Generated, type Selectable, sql } from "kysely";
import type { CrashRound } from "#contract/crash";
import { randomnessOf } from "#maths/beacon";
import { flightTimeOf } from "#maths/games/crash/crash";
import { crash } from "#maths/games/crash/definition";
import { versionOf } from "#maths/games/definition";
import { sharedRoundFloats } from "#maths/shared-round";
import type { NamedBeacon } from "#modules/base/fairness";
import type { Sql, Tables } from "#platform/database/sql";
import type { Keyring } from "#platform/keyring";

declare module "#platform/database/sql" {
  interface Tables {
    /** Multipliers are stored in hundredths. */
    crashRounds: NamedBeacon & {
      round: number;
      mathsVersion: number;
      state: Generated<CrashRound["state"]>;
      closesAt: Date;
      sealedServerSeed: string;
      serverSeedHash: string;
      beaconSignature: string | null;
      startsAt: Date | null;
      seenAt: Date | null;
      interruptedAt: number | null;
      crashPoint: number | null;
      paidThrough: Generated<bigint>;
    };
    crashBets: { round: number; id: bigint; memberId: bigint; cashedOutAt: number | null };
  }
}

export const GAME_ID = "crash";

export type StoredRound = Selectable<Tables["crashRounds"]>;

/** A literal, because only that lets every plan use the index of unpaid rounds. */
export const isUnpaid = sql<boolean>`state <> 'paid'`;

export function toHundredths(multiplier: number): number {
  return Math.round(multiplier * 100);
}

export function fromHundredths(stored: number | null): number | null {
  return stored === null ? null : stored / 100;
}

export function readNewestRounds(db: Sql, count: number): Promise<StoredRound[]> {
  return db.selectFrom("crashRounds").selectAll().orderBy("round", "desc").limit(count).execute();
}

/** In milliseconds since 1970. It is secret until `crashesAt`, so it is worked out and not stored. */
export interface Flight {
  startsAt: number;
  crashesAt: number;
  crashPoint: number;
}

export function flightOf(keyring: Keyring, round: StoredRound): Flight | undefined {
  if (!round.beaconSignature || !round.startsAt) return undefined;
  const serverSeed = keyring.open(round.sealedServerSeed).toString();
  const floats = sharedRoundFloats(serverSeed, randomnessOf(round.beaconSignature));
  const crashPoint = versionOf(crash, round.mathsVersion).draw(floats);
  const startsAt = round.startsAt.getTime();
  return { startsAt, crashesAt: startsAt + flightTimeOf(crashPoint), crashPoint };
}

/** The newest stays, since the next takes its number from it. */
export async function deleteUnplayedRounds(db: Sql, before: Date): Promise<void> {
  await sql`
    delete from crash_rounds
    where state = 'paid' and closes_at < ${before} and round < (select max(round) from crash_rounds)
      and not exists (select from crash_bets where crash_bets.round = crash_rounds.round)`.execute(
    db,
  );
}
