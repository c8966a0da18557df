import { sql } from "kysely";
import type { listReconciliations } from "#contract/admin/payment-setup";
import type { ReplyOf } from "#contract/endpoint";
import type { Money } from "#maths/money";
import { dayOf, endOfDay, startOfDay } from "#platform/calendar";
import { shifted } from "#platform/clock";
import { column, type Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { type NewDifference, recordDifference } from "./differences.ts";
import {
  askProvider,
  causeOf,
  type PaymentProvider,
  providersOf,
  type Settlement,
} from "./providers.ts";
import { refuse } from "./refusals.ts";

const RUNS_SHOWN = 14;

/** One of our deposits or withdrawals, as a provider would list it. */
interface Booking extends Settlement {
  /** Null while we hold that no money has moved. */
  movedAt: Date | null;
  isReversed: boolean;
  providerId: string | null;
}

type Finding = Omit<NewDifference, "provider">;

/** Yesterday, and every earlier day that was left undone, newest first. */
export async function reconcileMissedDays(platform: Platform): Promise<void> {
  for (const provider of providersOf(platform).keys()) await catchUp(platform, provider);
}

/** Also forgets the failure of a provider that has been disconnected. */
export async function retryFailedReconciliations(platform: Platform): Promise<void> {
  for (const { provider } of await listFailures(platform.db)) await catchUp(platform, provider);
}

async function catchUp(platform: Platform, provider: string): Promise<void> {
  const { db, clock, background } = platform;
  const days = providersOf(platform).has(provider) ? await findMissedDays(platform, provider) : [];
  for (const day of days) {
    if (background.stopping.aborted) return;
    const outage = await reconcileWith(platform, provider, day);
    if (!outage) continue;
    const failure = { day, cause: causeOf(outage), failedAt: clock.now() };
    await db
      .insertInto("reconciliationFailures")
      .values({ provider, ...failure })
      .onConflict((conflict) => conflict.column("provider").doUpdateSet(failure))
      .execute();
    return;
  }
  await db.deleteFrom("reconciliationFailures").where("provider", "=", provider).execute();
}

/** Since the provider's first payment. A day that was compared before it ended is still to do. */
async function findMissedDays(
  { db, clock, config }: Platform,
  provider: string,
): Promise<string[]> {
  const { timeZone } = config;
  const yesterday = dayOf(
    shifted(startOfDay(dayOf(clock.now(), timeZone), timeZone), -1),
    timeZone,
  );
  const { rows } = await sql<{ day: string }>`
    with first as (
      select least(
        (least(
          (select min(created_at) from deposits where provider = ${provider}),
          (select min(created_at) from withdrawals where provider = ${provider})
        ) at time zone ${timeZone})::date,
        (select min(day) from reconciliations where provider = ${provider}),
        (select day from reconciliation_failures where provider = ${provider}),
        ${yesterday}::date
      ) as day
    )
    select first.day + later as day from first, generate_series(0, ${yesterday}::date - first.day) as later
    where not exists (
      select from reconciliations as done
      where provider = ${provider} and done.day = first.day + later
        and (ran_at at time zone ${timeZone})::date > done.day
    )
    order by 1 desc`.execute(db);
  return column(rows, "day");
}

export async function listFailures(
  db: Sql,
): Promise<ReplyOf<typeof listReconciliations>["failures"]> {
  const failures = await db.selectFrom("reconciliationFailures").selectAll().execute();
  return failures.map((failure) => ({ ...failure, failedAt: failure.failedAt.toISOString() }));
}

export async function reconcileDay(platform: Platform, day: string): Promise<null | Refusal> {
  if (day > dayOf(platform.clock.now(), platform.config.timeZone)) {
    return refuse("reconciliation_in_future");
  }
  let outage: Refusal | undefined;
  for (const provider of providersOf(platform).keys()) {
    outage = (await reconcileWith(platform, provider, day)) ?? outage;
  }
  return outage ?? null;
}

async function reconcileWith(
  platform: Platform,
  name: string,
  day: string,
): Promise<Refusal | undefined> {
  const { db, clock, config } = platform;
  const period = [startOfDay(day, config.timeZone), endOfDay(day, config.timeZone)] as const;
  const result = await askProvider(platform, name, (provider) => compare(db, provider, ...period));
  if (isRefusal(result)) return result;

  for (const finding of result.findings) {
    await recordDifference(platform, { ...finding, provider: name });
  }
  const run = {
    compared: result.compared,
    differences: result.findings.length,
    ranAt: clock.now(),
  };
  await db
    .insertInto("reconciliations")
    .values({ provider: name, day, ...run })
    .onConflict((conflict) => conflict.columns(["provider", "day"]).doUpdateSet(run))
    .execute();
  return undefined;
}

async function compare(
  db: Sql,
  provider: PaymentProvider,
  from: Date,
  until: Date,
): Promise<{ compared: number; findings: Finding[] }> {
  const theirs = await provider.listSettled(from, until);
  const ours = await readBookings(db, provider.name, theirs, [from, until]);
  const unmatched = new Map<string, Booking[]>();
  for (const booking of ours) {
    unmatched.set(keyOf(booking), [...(unmatched.get(keyOf(booking)) ?? []), booking]);
  }

  const findings = theirs.flatMap((settlement) =>
    match(settlement, unmatched.get(keyOf(settlement))),
  );
  const isOfThisDay = ({ movedAt, isReversed }: Booking): boolean =>
    !isReversed && movedAt !== null && movedAt >= from && movedAt < until;
  const unlisted = [...unmatched.values()].flat().filter(isOfThisDay);
  for (const booking of unlisted) {
    const { direction, reference, amount } = booking;
    // The provider may date it on another day, so its own record decides.
    if ((await settledAmount(provider, booking)) === amount) continue;
    findings.push({ direction, reference, kind: "missing_at_provider", ours: amount });
  }
  return { compared: theirs.length + unlisted.length, findings };
}

function keyOf({ direction, reference }: Settlement): string {
  return `${direction} ${reference}`;
}

/** Takes the booking that a settlement accounts for out of the candidates. */
function match({ direction, reference, amount }: Settlement, candidates?: Booking[]): Finding[] {
  const finding = { direction, reference, theirs: amount };
  if (!candidates) return [{ ...finding, kind: "unknown_here" }];
  const moved = candidates.filter(({ movedAt }) => movedAt !== null);
  const booking = moved.find((candidate) => candidate.amount === amount) ?? moved[0];
  if (!booking) return [{ ...finding, kind: "not_booked_here" }];
  candidates.splice(candidates.indexOf(booking), 1);
  return booking.amount === amount
    ? []
    : [{ ...finding, kind: "amount_differs", ours: booking.amount }];
}

async function settledAmount(
  provider: PaymentProvider,
  booking: Booking,
): Promise<Money | undefined> {
  const report = await (booking.direction === "deposit"
    ? provider.readPayment(booking.providerId ?? "")
    : provider.findPayout(booking.reference));
  return report?.result === "pay" || report?.result === "confirm" ? report.amount : undefined;
}

async function readBookings(
  db: Sql,
  provider: string,
  theirs: Settlement[],
  [from, until]: [Date, Date],
): Promise<Booking[]> {
  const references = sql`any(${theirs.map(({ reference }) => reference)}::text[])`;
  const { rows } = await sql<Booking>`
    select 'deposit' as direction, coalesce(repeats, public_id) as reference, amount,
      received_at as moved_at, false as is_reversed, provider_payment_id as provider_id
    from deposits
    where provider = ${provider} and (public_id = ${references} or repeats = ${references}
      or (received_at >= ${from} and received_at < ${until}))
    union all
    select 'withdrawal', public_id, amount - fee, coalesce(paid_at, reversed_at), status = 'reversed', null
    from withdrawals
    where provider = ${provider} and (public_id = ${references}
      or (paid_at >= ${from} and paid_at < ${until}))`.execute(db);
  return rows;
}

export async function listRuns(db: Sql): Promise<ReplyOf<typeof listReconciliations>["list"]> {
  const runs = await db
    .selectFrom("reconciliations")
    .selectAll()
    .orderBy("day", "desc")
    .limit(RUNS_SHOWN)
    .execute();
  return runs.map((run) => ({ ...run, ranAt: run.ranAt.toISOString() }));
}
