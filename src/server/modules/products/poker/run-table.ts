import { isDeepStrictEqual } from "node:util";
import { memberCaller } from "#modules/base/ledger";
import { isUnderMaintenance } from "#modules/base/settings";
import { type Clock, SECOND, shifted } from "#platform/clock";
import { column, inTransaction, type Sql } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import type { AtTable } from "./chips.ts";
import { dealHand } from "./deal-hand.ts";
import { endHand, voidHand } from "./end-hand.ts";
import { playOf } from "./hand.ts";
import { standUpLinked } from "./linked.ts";
import { loadTable } from "./load-table.ts";
import { refuse } from "./refusals.ts";
import { bettorsIn, reviewSeats } from "./review-seats.ts";
import {
  type AnyMove,
  type HandRow,
  lockTables,
  runningHand,
  type Seat,
  saveTable,
  seatAt,
  type Table,
} from "./store.ts";

const PAUSES = {
  firstDeal: 1.5 * SECOND,
  /** The longest that a hand waits for a seed that was pledged. */
  seeds: 5 * SECOND,
  afterVoid: 2.5 * SECOND,
  waiting: 10 * SECOND,
  /** Between looks for the tables of a process that has died. */
  sweep: 5 * SECOND,
};

/** A turn that is this far overdue ran out while the site was down, so it starts again. */
const OUTAGE = 10 * SECOND;
const MOST_STEPS_AT_ONCE = 200;
const MOST_TABLES_A_SWEEP = 200;

/** When this process next looks for due tables. Demo history has a clock, and so an alarm, of its own. */
const alarms = new WeakMap<Clock, number>();

export function wakeAt({ clock }: Platform, moment: Date | null): void {
  if (moment) alarms.set(clock, Math.min(alarms.get(clock) ?? 0, moment.getTime()));
}

/** Reads the database only when something may be due. */
export async function runTablesIfDue(platform: Platform): Promise<void> {
  const now = platform.clock.now();
  if (now.getTime() < (alarms.get(platform.clock) ?? 0)) return;
  const nextSweep = shifted(now, PAUSES.sweep);
  alarms.set(platform.clock, nextSweep.getTime());
  const tables = await platform.db
    .selectFrom("pokerTables")
    .select(["id", "dueAt"])
    .where("dueAt", "<", nextSweep)
    .orderBy("dueAt")
    .limit(MOST_TABLES_A_SWEEP)
    .execute();
  for (const { id, dueAt } of tables) {
    if (dueAt && dueAt > now) wakeAt(platform, dueAt);
    else await runTable(platform, id).catch((error: unknown) => logFailure(platform, id, error));
  }
}

function logFailure({ log }: Platform, id: bigint, error: unknown): void {
  log.error({ err: error, pokerTableId: String(id) }, "A poker table failed");
}

/** Takes whatever steps are due. Any process may, at any time. */
export async function runTable(platform: Platform, id: bigint): Promise<void> {
  await changeTable(platform, id, async () => undefined);
}

/** Changes a table under its lock, takes the steps that are then due, and commits it all or nothing. */
export function changeTable(
  platform: Platform,
  id: bigint,
  change: (at: AtTable) => Promise<Refusal | undefined>,
): Promise<Refusal | undefined> {
  return inTransaction(platform.db, async (tx) => {
    await lockTables(tx, [id]);
    const table = await loadTable(tx, id);
    if (!table) return refuse("poker_table_not_found");
    const before = structuredClone(table);
    const at = { platform, tx, table, now: platform.clock.now() };
    const refusal = await change(at);
    if (refusal) return refusal;

    for (let step = 0; step < MOST_STEPS_AT_ONCE && isDue(table, at.now); step += 1) {
      await takeStep(at);
    }
    wakeAt(platform, table.dueAt);
    if (isDeepStrictEqual(table, before)) return undefined;
    await saveTable(tx, table, before.seats);
    await tellSeated(platform, tx, [...before.seats, ...table.seats]);
    return undefined;
  });
}

export function tellSeated(platform: Platform, db: Sql, seats: Seat[]): Promise<void> {
  const memberIds = new Set(column(bettorsIn(seats), "memberId"));
  return announce(platform, db, [...memberIds].map(memberCaller), "poker");
}

export function isDue({ dueAt }: Table, now: Date): boolean {
  return dueAt !== null && dueAt <= now;
}

/** Has a table that was waiting for players look again shortly. */
export function dealSoon(table: Table, now: Date): void {
  const soon = shifted(now, PAUSES.firstDeal);
  if (!table.hand && (table.dueAt === null || table.dueAt > soon)) table.dueAt = soon;
}

export async function playMoves(
  at: AtTable,
  hand: HandRow,
  player: number,
  played: AnyMove[],
): Promise<void> {
  hand.moves.push(...played.map((move) => ({ player, ...move })));
  const moves = JSON.stringify(hand.moves);
  await at.tx.updateTable("pokerHands").set({ moves }).where("id", "=", hand.id).execute();
  await carryOn(at, hand);
}

/** Deals the hand by the seeds that it has. No other is taken after this. */
export async function turnCardsUp(at: AtTable, hand: HandRow): Promise<void> {
  hand.isDealt = true;
  await at.tx.updateTable("pokerHands").set({ isDealt: true }).where("id", "=", hand.id).execute();
  await carryOn(at, hand);
}

export function seatInTurn({ platform, table }: AtTable, hand: HandRow): Seat | undefined {
  const turn = hand.isDealt ? playOf(platform.keyring, hand).turn : null;
  return turn === null ? undefined : seatAt(table, hand, turn);
}

function takeStep(at: AtTable): Promise<void> {
  const hand = runningHand(at.table);
  if (!hand) return startNextHand(at);
  if (hand.isDealt) return moveForPlayer(at, hand);
  return wasSiteDown(at) ? carryOn(at, hand) : turnCardsUp(at, hand);
}

function wasSiteDown({ table, now }: AtTable): boolean {
  return isDue(table, shifted(now, -OUTAGE));
}

async function startNextHand(at: AtTable): Promise<void> {
  const { platform, table, now } = at;
  table.hand = undefined;
  await reviewSeats(at);
  await standUpLinked(at);
  if (!isUnderMaintenance(platform)) await dealHand(at);
  const hand = runningHand(table);
  if (hand) return carryOn(at, hand);
  // The game has stopped, so everyone starts the next one alike.
  for (const seat of table.seats) seat.owesBlind = seat.memberId !== null;
  table.dueAt = bettorsIn(table.seats).length > 0 ? shifted(now, PAUSES.waiting) : null;
}

async function moveForPlayer(at: AtTable, hand: HandRow): Promise<void> {
  const { platform, table } = at;
  const play = playOf(platform.keyring, hand);
  const turn = play.turn ?? -1;
  const seat = seatAt(table, hand, turn);

  if (seat.memberId === null) return playMoves(at, hand, turn, [play.botMove(Math.random())]);
  if (seat.status === "leaving") return playMoves(at, hand, turn, play.defaultMoves());
  // Maintenance shuts players out, and nobody should lose a hand by that.
  if (isUnderMaintenance(platform)) {
    await voidHand(at, hand);
    return showResult(at, PAUSES.afterVoid);
  }
  if (wasSiteDown(at)) return carryOn(at, hand);
  seat.status = "sittingOut";
  return playMoves(at, hand, turn, play.defaultMoves());
}

/** Starts the clock for the seeds or the next turn, or pays the hand. */
async function carryOn(at: AtTable, hand: HandRow): Promise<void> {
  const { platform, table, now } = at;
  if (!hand.isDealt) {
    table.dueAt = shifted(now, PAUSES.seeds);
    return;
  }
  const play = playOf(platform.keyring, hand);
  if (play.turn !== null) {
    table.dueAt = shifted(now, timeToMove(table, seatAt(table, hand, play.turn), play.pause));
    return;
  }
  await endHand(at, hand, play.settle(table));
  await showResult(at, play.pause);
}

async function showResult(at: AtTable, pause: number): Promise<void> {
  await reviewSeats(at);
  at.table.dueAt = shifted(at.now, pause);
}

function timeToMove(table: Table, seat: Seat, botPause: number): number {
  if (seat.memberId) return seat.status === "leaving" ? 0 : table.turnSeconds * SECOND;
  return table.seats.some(({ status }) => status === "leaving") ? 0 : botPause;
}
