import { beaconDueAt } from "#maths/beacon";
import { multiplierAt } from "#maths/games/crash/crash";
import { fetchSignature } from "#modules/base/fairness";
import { SECOND } from "#platform/clock";
import type { Platform } from "#platform/platform";
import { flightOf, isUnpaid, type StoredRound, toHundredths } from "./store.ts";

/** So that phones hear of the start before it. */
const LEAD_IN = SECOND / 2;
/** Past this, the players may have left, so the flight counts as having begun without them. */
const LATEST_START = 10 * SECOND;
const WATCH_INTERVAL = SECOND / 4;
/** If no process has watched a flight for this long, nobody could cash out either. */
const OUTAGE = 2 * SECOND;

/** Watches the round that is under way. With none, it is one read of a tiny index. */
export async function flyRounds(platform: Platform): Promise<void> {
  const unpaid = await platform.db.selectFrom("crashRounds").selectAll().where(isUnpaid).execute();
  for (const round of unpaid) await fly(platform, round);
}

/** Starts, watches or ends a flight, and gives the round as it then stands. */
export async function fly(platform: Platform, round: StoredRound): Promise<StoredRound> {
  const started = round.state === "open" ? await takeOff(platform, round) : round;
  return started.state === "flying" ? watch(platform, started) : started;
}

async function takeOff(platform: Platform, round: StoredRound): Promise<StoredRound> {
  const beaconSignature = await fetchSignature(platform, round);
  if (!beaconSignature) return round;
  const [now, dueAt] = [platform.clock.now().getTime(), beaconDueAt(round.beaconRound)];
  const startsAt = new Date(now - dueAt > LATEST_START ? dueAt : now + LEAD_IN);
  return change(platform, round, { state: "flying", beaconSignature, startsAt, seenAt: startsAt });
}

async function watch(platform: Platform, round: StoredRound): Promise<StoredRound> {
  const flight = flightOf(platform.keyring, round);
  if (!flight || !round.seenAt) throw new Error(`Crash round ${round.round} has no flight`);
  const [now, seenAt] = [platform.clock.now(), round.seenAt.getTime()];
  const hasCrashed = now.getTime() >= flight.crashesAt;
  const unwatched = now.getTime() - seenAt;
  if (!hasCrashed && unwatched < WATCH_INTERVAL) return round;

  const lastSeen = Math.min(multiplierAt(seenAt - flight.startsAt), flight.crashPoint);
  return change(platform, round, {
    seenAt: now,
    ...(unwatched > OUTAGE && { interruptedAt: toHundredths(lastSeen) }),
    ...(hasCrashed && { state: "crashed", crashPoint: toHundredths(flight.crashPoint) }),
  });
}

/** Every process tries. The first to arrive makes the change, and the others read it. */
async function change(
  { db }: Platform,
  { round, state, seenAt }: StoredRound,
  changes: Partial<StoredRound>,
): Promise<StoredRound> {
  const changed = await db
    .updateTable("crashRounds")
    .set(changes)
    .where((where) => where.and({ round, state }))
    .where("seenAt", "is not distinct from", seenAt)
    .returningAll()
    .executeTakeFirst();
  const rounds = db.selectFrom("crashRounds").selectAll();
  return changed ?? rounds.where("round", "=", round).executeTakeFirstOrThrow();
}
