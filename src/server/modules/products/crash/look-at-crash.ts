import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import type { OwnCrashBet, readCrash } from "#contract/crash";
import type { ReplyOf } from "#contract/endpoint";
import { BEACON_MARGIN, beaconDueAt } from "#maths/beacon";
import type { CrashBet, CrashOutcome } from "#maths/games/crash/crash";
import { crash } from "#maths/games/crash/definition";
import { toDecimal } from "#maths/money";
import { commitSeed, nameBeacon } from "#modules/base/fairness";
import type { Round } from "#modules/betting/wagers";
import { findGame, gameUnavailable } from "#modules/people/catalogue";
import { SECOND } from "#platform/clock";
import { gather } from "#platform/gather";
import { busy } from "#platform/http/refusals";
import { type Platform, perProcess } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { fly } from "./fly-round.ts";
import { presentRound } from "./read-round.ts";
import { fromHundredths, GAME_ID, readNewestRounds, type StoredRound } from "./store.ts";

type View = ReplyOf<typeof readCrash>;

const SHORTEST_BETTING = 7 * SECOND;
const REST = 3 * SECOND;
const RESULTS_SHOWN = 20;
const LOOKS_A_WAIT = 20;
const PAUSE_BETWEEN_LOOKS = SECOND / 10;
/** Of the requests that a process works on at once. The rest are answered without a wait. */
const SHARE_THAT_MAY_WAIT = 0.25;

/** Everyone asks at the same instant, so they share their waits and their reads. */
const audienceOf = perProcess((platform) => ({
  waiting: 0,
  waits: new Map<string, Promise<void>>(),
  read: gather((memberIds: readonly bigint[]) => readViews(platform, memberIds)),
}));

/** Looking is what keeps the game running. A wait ends at a change or after a fixed time, so it tells nothing early. */
export async function lookAtCrash(
  platform: Platform,
  memberId: bigint,
  seen: string | undefined,
): Promise<View | Refusal> {
  const audience = audienceOf(platform);
  if (seen && audience.waiting < platform.config.maxRequests * SHARE_THAT_MAY_WAIT) {
    const { waits } = audience;
    const wait = waits.get(seen) ?? waitForChange(platform, seen).finally(() => waits.delete(seen));
    waits.set(seen, wait);
    audience.waiting += 1;
    await wait.finally(() => {
      audience.waiting -= 1;
    });
  }
  return platform.background.stopping.aborted ? busy() : audience.read(memberId);
}

function stageOf({ round, state }: StoredRound): string {
  return `${round}-${state}`;
}

async function waitForChange(platform: Platform, seen: string): Promise<void> {
  for (let look = 0; look < LOOKS_A_WAIT && !platform.background.stopping.aborted; look += 1) {
    const [current] = await upToDateRounds(platform, 1);
    if (!current || stageOf(current) !== seen) return;
    await sleep(PAUSE_BETWEEN_LOOKS);
  }
}

async function readViews(
  platform: Platform,
  memberIds: readonly bigint[],
): Promise<(View | Refusal)[]> {
  const rounds = await upToDateRounds(platform, RESULTS_SHOWN + 1);
  const [current] = rounds;
  if (!current) return memberIds.map(gameUnavailable);
  const bets = await readLastBets(platform, memberIds);
  const view = {
    stage: stageOf(current),
    current: presentRound(platform, current),
    results: rounds.flatMap(({ round, crashPoint }) =>
      crashPoint === null ? [] : { round, crashPoint: crashPoint / 100 },
    ),
    serverTime: platform.clock.now().toISOString(),
  };
  return memberIds.map((memberId) => ({ ...view, bet: bets.get(memberId) ?? null }));
}

/** Newest first. A game that is switched off finishes its round, and then has none. */
async function upToDateRounds(platform: Platform, count: number): Promise<StoredRound[]> {
  const [stored, ...earlier] = await readNewestRounds(platform.db, count);
  const last = stored && (await fly(platform, stored));
  if (last && !isOver(last, platform.clock.now())) return [last, ...earlier];
  if (isRefusal(await findGame(platform, GAME_ID))) return [];
  await openRound(platform, (last?.round ?? 0) + 1);
  return readNewestRounds(platform.db, count);
}

function isOver({ crashPoint, seenAt }: StoredRound, now: Date): boolean {
  return crashPoint !== null && now.getTime() >= (seenAt?.getTime() ?? 0) + REST;
}

/** Bets stay open until the last moment that the beacon allows. */
async function openRound(platform: Platform, round: number): Promise<void> {
  const { db, clock, keyring } = platform;
  const beacon = nameBeacon(platform, clock.now().getTime() + SHORTEST_BETTING);
  const closesAt = new Date(beaconDueAt(beacon.beaconRound) - BEACON_MARGIN);
  await db
    .insertInto("crashRounds")
    .values({
      round,
      mathsVersion: crash.versions.length,
      closesAt,
      ...beacon,
      ...commitSeed(keyring),
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

type BetRow = Pick<Round, "id" | "memberId" | "status" | "stake" | "payout"> & {
  bet: CrashBet;
  outcome: CrashOutcome | null;
  cashedOutAt: number | null;
};

async function readLastBets(
  { db }: Platform,
  memberIds: readonly bigint[],
): Promise<Map<bigint, OwnCrashBet>> {
  const { rows } = await sql<BetRow>`
    select id, member_id, bet, outcome, status, stake, payout, cashed_out_at
    from unnest(${[...new Set(memberIds)]}::bigint[]) as viewer (viewer_id)
    cross join lateral (
      select id, cashed_out_at from crash_bets where member_id = viewer_id order by round desc limit 1
    ) as newest
    join rounds using (id)`.execute(db);
  return new Map(rows.map((row) => [row.memberId, presentBet(row)]));
}

function presentBet({ id, bet, outcome, status, stake, payout, cashedOutAt }: BetRow): OwnCrashBet {
  return {
    ...bet,
    betId: String(id),
    cashedOutAt: outcome?.cashedOutAt ?? fromHundredths(cashedOutAt),
    status,
    stake: toDecimal(stake),
    payout: toDecimal(payout),
  };
}
