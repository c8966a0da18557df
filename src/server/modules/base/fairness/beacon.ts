import type { Beacon } from "#contract/fairness";
import { type BeaconChain, beaconDueAt, beaconRoundAfter } from "#maths/beacon";
import { isBeaconSigned } from "#maths/verify-beacon";
import { MINUTE, SECOND } from "#platform/clock";
import { type Platform, perProcess } from "#platform/platform";

/** Gives what it takes to be a round's signature, in hex. */
export type BeaconRelay = (round: number, signal: AbortSignal) => Promise<string>;

export interface Beacons {
  /** For new rounds. Each round keeps the chain that it named. */
  chain: BeaconChain;
  relays: Record<BeaconChain, BeaconRelay[]>;
}

export interface NamedBeacon {
  beaconChain: BeaconChain;
  beaconRound: number;
}

/** All null in a round that was opened without a beacon. */
export interface BeaconColumns {
  beaconChain: BeaconChain | null;
  beaconRound: number | null;
  beaconSignature: string | null;
}

interface State extends Beacons {
  /** Several games often wait for the same round. */
  answers: Map<string, Promise<string | undefined>>;
  /** By `performance.now()`: the first and the last of the failures since the last success. */
  failures?: { first: number; last: number };
}

const RELAY_PATIENCE = 2 * SECOND;
const PAUSE_AFTER_FAILURE = SECOND / 4;
const DOWN_AFTER = 5 * SECOND;
const FAILURES_FORGOTTEN_AFTER = 15 * SECOND;
const ANSWERS_KEPT = 256;

const stateOf = perProcess(
  (): State => ({ chain: "quicknet", relays: { quicknet: [], sandbox: [] }, answers: new Map() }),
);

export function mountBeacons(platform: Platform, beacons: Beacons): void {
  Object.assign(stateOf(platform), beacons);
}

/** The beacon round that a new shared round commits to. */
export function nameBeacon(platform: Platform, closesAt: number): NamedBeacon {
  return { beaconChain: stateOf(platform).chain, beaconRound: beaconRoundAfter(closesAt) };
}

/** Give `isDrawn` as false until the round has used its beacon. */
export function presentBeacon(
  { beaconChain, beaconRound, beaconSignature }: BeaconColumns,
  isDrawn: boolean,
): Beacon | null {
  if (beaconChain === null || beaconRound === null) return null;
  return {
    chain: beaconChain,
    round: beaconRound,
    dueAt: new Date(beaconDueAt(beaconRound)).toISOString(),
    signature: isDrawn ? beaconSignature : null,
  };
}

/** Whether this process has been asking in vain for longer than a late round explains. */
export function isBeaconDown(platform: Platform): boolean {
  const { failures } = stateOf(platform);
  if (!failures || performance.now() - failures.last > FAILURES_FORGOTTEN_AFTER) return false;
  return failures.last - failures.first >= DOWN_AFTER;
}

/** A round's verified signature, or nothing while it cannot be had. Call it outside transactions. */
export function fetchSignature(
  platform: Platform,
  beacon: NamedBeacon,
): Promise<string | undefined> {
  if (beaconDueAt(beacon.beaconRound) > platform.clock.now().getTime()) {
    return Promise.resolve(undefined);
  }
  const { answers } = stateOf(platform);
  const name = `${beacon.beaconChain} ${beacon.beaconRound}`;
  const known = answers.get(name);
  if (known) return known;

  if (answers.size >= ANSWERS_KEPT) answers.clear();
  const answer = askRelays(platform, beacon).catch((error: unknown) => {
    noteFailure(platform, error);
    setTimeout(() => answers.delete(name), PAUSE_AFTER_FAILURE).unref();
    return undefined;
  });
  answers.set(name, answer);
  return answer;
}

async function askRelays(
  platform: Platform,
  { beaconChain: chain, beaconRound: round }: NamedBeacon,
): Promise<string> {
  const state = stateOf(platform);
  const signal = AbortSignal.timeout(RELAY_PATIENCE);
  let verified: string | undefined;
  const asked = state.relays[chain].map(async (relay) => {
    const signature = await relay(round, signal);
    // A round has one signature, and checking it takes tens of milliseconds.
    if (verified === undefined && isBeaconSigned({ chain, round, signature })) verified = signature;
    if (signature !== verified) throw new Error(`A relay's signature does not fit round ${round}`);
    return signature;
  });
  const signature = await Promise.any(asked);
  state.failures = undefined;
  return signature;
}

/** Whether any relay gives a round of a minute ago, rightly signed. */
export function isBeaconReachable({ chain, relays }: Beacons, now: Date): Promise<boolean> {
  const round = beaconRoundAfter(now.getTime() - MINUTE);
  const signal = AbortSignal.timeout(RELAY_PATIENCE);
  const asked = relays[chain].map(async (relay) => {
    if (!isBeaconSigned({ chain, round, signature: await relay(round, signal) }))
      throw new Error(`A relay's signature does not fit round ${round}`);
    return true;
  });
  return Promise.any(asked).catch(() => false);
}

function noteFailure(platform: Platform, error: unknown): void {
  const state = stateOf(platform);
  const [wasDown, now] = [isBeaconDown(platform), performance.now()];
  const isRun = state.failures && now - state.failures.last <= FAILURES_FORGOTTEN_AFTER;
  state.failures = { first: isRun ? (state.failures?.first ?? now) : now, last: now };
  if (!wasDown && isBeaconDown(platform)) {
    const causes = error instanceof AggregateError ? error.errors.map(String) : [String(error)];
    platform.log.error({ causes }, "No relay gives the beacon, so shared rounds wait");
  }
}

/** Oldest first. It stops at the first that cannot be had, since the rest would only wait too. */
export async function collectSignatures<Awaited extends NamedBeacon>(
  platform: Platform,
  awaited: Awaited[],
  save: (beacon: Awaited, signature: string) => Promise<unknown>,
): Promise<void> {
  for (const beacon of awaited) {
    const signature = await fetchSignature(platform, beacon);
    if (signature === undefined) return;
    await save(beacon, signature);
  }
}
