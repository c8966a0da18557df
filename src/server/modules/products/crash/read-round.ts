import type { CrashRound } from "#contract/crash";
import type { Beacon, RoundSeeds } from "#contract/fairness";
import { randomnessOf } from "#maths/beacon";
import type { CrashBet } from "#maths/games/crash/crash";
import type { RoundProof } from "#maths/proofs/round-proof";
import { SHARED_NONCE } from "#maths/shared-round";
import { presentBeacon, sharedProofOf } from "#modules/base/fairness";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { fromHundredths, GAME_ID, type StoredRound } from "./store.ts";

/** The one place where a round's seed becomes text for a reader, and only after it has crashed. */
export function presentRound({ keyring }: Platform, stored: StoredRound): CrashRound {
  const { round, state, serverSeedHash, crashPoint } = stored;
  return {
    round,
    state,
    serverSeedHash,
    closesAt: stored.closesAt.toISOString(),
    beacon: presentBeacon(stored, state !== "open") as Beacon,
    startsAt: stored.startsAt?.toISOString() ?? null,
    crashPoint: fromHundredths(crashPoint),
    serverSeed: crashPoint === null ? null : keyring.open(stored.sealedServerSeed).toString(),
    interruptedAt: fromHundredths(stored.interruptedAt),
  };
}

type SeededRound = CrashRound & { mathsVersion: number; clientSeed: string };

async function readSeededRound(platform: Platform, round: number): Promise<SeededRound | Refusal> {
  const rounds = platform.db.selectFrom("crashRounds").selectAll();
  const stored = await rounds.where("round", "=", round).executeTakeFirst();
  if (!stored) return refuse("crash_round_not_found");
  const clientSeed = stored.beaconSignature ? randomnessOf(stored.beaconSignature) : "";
  return { ...presentRound(platform, stored), mathsVersion: stored.mathsVersion, clientSeed };
}

/** The seeds of the round that a bet was placed on, or null for a bet on another game. */
export async function readCrashSeeds(
  platform: Platform,
  { gameId, bet }: { gameId: string; bet: unknown },
): Promise<RoundSeeds | null> {
  if (gameId !== GAME_ID) return null;
  const round = await readSeededRound(platform, (bet as CrashBet).round);
  if (isRefusal(round)) return null;
  return { ...round, nonce: SHARED_NONCE, revealedAt: round.serverSeed && round.startsAt };
}

export async function proveCrashRound(
  platform: Platform,
  number: number,
): Promise<RoundProof | Refusal> {
  const round = await readSeededRound(platform, number);
  if (isRefusal(round)) return round;
  return sharedProofOf({ ...round, game: GAME_ID, name: String(number), drawn: round.crashPoint });
}
