import { sql } from "kysely";
import { accountName, gameTypeName } from "#contract/admin/names";
import type { AccountLine, Grouping, Period, Play, Statement } from "#contract/admin/reports";
import { toDecimal } from "#maths/money";
import { recordChange } from "#modules/base/audit";
import type { StaffCaller } from "#modules/people/staff";
import { endOfDay, startOfDay } from "#platform/calendar";
import type { RawReply } from "#platform/http/call";
import { csvReply } from "#platform/http/csv-reply";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { onReplica } from "#platform/replica";
import { checkPeriod } from "./period.ts";
import { everyPlayRow } from "./play-report.ts";

type Cells = (string | number)[];

const ROUNDS_PER_PAGE = 1_000;
const PLAY_COLUMNS = [
  "Rounds",
  "Stakes",
  "Payouts",
  "Cash revenue",
  "Bonus revenue",
  "Gross revenue",
];

function playCells(play: Play): Cells {
  return [
    play.rounds,
    play.stakes,
    play.payouts,
    play.cashRevenue,
    play.bonusRevenue,
    play.grossRevenue,
  ];
}

export function fileName(report: string, { from, to }: Period): string {
  return `${report}-${from}-to-${to}.csv`;
}

export function playCsv({ db }: Platform, by: Grouping, period: Period): RawReply {
  async function* rows(): AsyncGenerator<Cells> {
    for await (const row of everyPlayRow(db, by, period)) yield [row.name, ...playCells(row)];
  }
  const title = by.charAt(0).toUpperCase() + by.slice(1);
  return csvReply(fileName(`play-by-${by}`, period), [title, ...PLAY_COLUMNS], rows());
}

/** Rounds on the day they settled, or with negative amounts on the day they were reversed. */
async function* roundRows(
  { db, config: { timeZone } }: Platform,
  period: Period,
  moment: "settledAt" | "reversedAt",
): AsyncGenerator<Cells> {
  const sign = moment === "settledAt" ? 1n : -1n;
  const localTime = sql`${sql.ref(moment)} at time zone ${timeZone}`;
  const query = db
    .selectFrom("rounds")
    .innerJoin("members", "members.id", "rounds.memberId")
    .innerJoin("games", "games.gameId", "rounds.gameId")
    .select([
      "rounds.id",
      "username",
      "games.name as game",
      "stake",
      "bonusStake",
      "payout",
      "bonusPayout",
    ])
    .select(sql<string>`to_char(${localTime}, 'YYYY-MM-DD HH24:MI:SS')`.as("time"))
    .where("book", "=", "real")
    .where("rounds.status", "in", ["settled", "reversed"])
    .where(moment, ">=", startOfDay(period.from, timeZone))
    .where(moment, "<", endOfDay(period.to, timeZone))
    .orderBy("rounds.id")
    .limit(ROUNDS_PER_PAGE);

  for (let after: bigint | undefined = 0n; after !== undefined; ) {
    const page: Awaited<ReturnType<typeof query.execute>> = await query
      .where("rounds.id", ">", after)
      .execute();
    for (const { id, time, username, game, stake, bonusStake, payout, bonusPayout } of page) {
      const amounts = [stake, bonusStake, payout, bonusPayout];
      yield [String(id), time, username, game, ...amounts.map((units) => toDecimal(sign * units))];
    }
    after = page[ROUNDS_PER_PAGE - 1]?.id;
  }
}

export function roundsCsv(platform: Platform, period: Period): RawReply {
  const { timeZone } = platform.config;
  async function* rows(): AsyncGenerator<Cells> {
    yield* roundRows(platform, period, "settledAt");
    yield* roundRows(platform, period, "reversedAt");
  }
  const columns = [
    "Round",
    `Settled (${timeZone})`,
    "Player",
    "Game",
    "Stake",
    "Of which bonus",
    "Payout",
    "Of which bonus payout",
  ];
  return csvReply(fileName("rounds", period), columns, rows());
}

export function trialBalanceCsv(
  { list, payments }: { list: AccountLine[]; payments: AccountLine[] },
  period: Period,
): RawReply {
  const lines = [
    ...list.map((line) => ({ ...line, account: accountName(line.account) })),
    ...payments.map((line) => ({ ...line, account: `Of payments: ${line.account}` })),
  ];
  const rows = lines.map((line) => [
    line.account,
    line.opening,
    line.debits,
    line.credits,
    line.closing,
  ]);
  return csvReply(
    fileName("trial-balance", period),
    ["Account", "Opening", "Debits", "Credits", "Closing"],
    rows,
  );
}

export function statementCsv(statement: Statement, month: string): RawReply {
  const { movements, byType, byVendor, total } = statement;
  const revenue = (play: Play): Cells => [
    play.cashRevenue,
    play.bonusRevenue,
    play.grossRevenue,
    play.stakes,
    play.payouts,
  ];
  const columns = [
    "Section",
    "Line",
    "Cash",
    "Bonus",
    "Total",
    "Stakes",
    "Payouts",
    "Rate %",
    "Regulator's share",
  ];
  return csvReply(`statement-${month}.csv`, columns, [
    ...movements.map((line) => [
      "Player balances",
      line.label,
      line.cash,
      line.bonus,
      line.total,
      "",
      "",
      "",
      "",
    ]),
    ...byType.map((row) => [
      "Gross revenue by game type",
      gameTypeName(row.name),
      ...revenue(row),
      row.percent,
      row.share,
    ]),
    ...byVendor.map((row) => ["Gross revenue by vendor", row.name, ...revenue(row), "", ""]),
    ["Gross revenue", "Total", ...revenue(total), "", total.share],
    ...dutyRows(statement),
  ]);
}

function dutyRows({ levies, leviesDue, withholding, signOff }: Statement): Cells[] {
  const row = (section: string, line: string, total: string, percent = ""): Cells => {
    return [section, line, "", "", total, "", "", percent, ""];
  };
  const signers = signOff?.confirmedBy && `${signOff.preparedBy} and ${signOff.confirmedBy}`;
  return [
    ...levies.flatMap(({ name, percent, computed, minimum, due }) => [
      row("Levies", `${name}: by its rate`, computed, percent ?? ""),
      row("Levies", `${name}: minimum`, minimum),
      row("Levies", `${name}: due`, due),
    ]),
    row("Levies", "Total due", leviesDue),
    row("Tax on prizes", "Withheld", withholding.withheld),
    row("Tax on prizes", "Given back by voids", withholding.returned),
    row("Tax on prizes", "Due", withholding.due),
    row("Sign-off", signers ? `Signed by ${signers} at ${signOff.at}` : "Not signed off", ""),
  ];
}

/** An export that names players takes their data off the site, so it is logged. */
export async function runExport(
  platform: Platform,
  caller: StaffCaller,
  report: string,
  period: Period,
  write: (source: Platform) => RawReply,
): Promise<RawReply | Refusal> {
  const refusal = checkPeriod(period);
  if (refusal) return refusal;
  await recordChange(platform.db, caller, {
    action: "report.export",
    subject: `report:${report}`,
    after: period,
  });
  await platform.outbox.drain();
  return write(await onReplica(platform));
}
