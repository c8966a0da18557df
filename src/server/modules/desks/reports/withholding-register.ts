import type { Period, WithholdingRow } from "#contract/admin/reports";
import { toDecimal } from "#maths/money";
import type { StaffCaller } from "#modules/people/staff";
import { dayOf, endOfDay, startOfDay } from "#platform/calendar";
import { everyItem, newestFirst, type Page, type Paging, toPage } from "#platform/database/pages";
import type { RawReply } from "#platform/http/call";
import { csvReply } from "#platform/http/csv-reply";
import type { Platform } from "#platform/platform";

const ROWS_PER_PAGE = 500;
const COLUMNS = [
  "Day",
  "Entry",
  "Round",
  "Player",
  "Legal name",
  "Game",
  "Prize",
  "Taxed",
  "Rate %",
  "Tax",
];

function pageOfRegister({ db, config: { timeZone } }: Platform, query: Period & Paging) {
  const [start, end] = [startOfDay(query.from, timeZone), endOfDay(query.to, timeZone)];
  return db
    .selectFrom("withholdings")
    .innerJoin("members", "members.id", "withholdings.memberId")
    .innerJoin("rounds", "rounds.id", "roundId")
    .innerJoin("games", "games.gameId", "rounds.gameId")
    .selectAll("withholdings")
    .select(["rounds.id", "publicId", "username", "payeeName", "games.name as gameName"])
    .where((where) =>
      where.or([
        where("withheldAt", ">=", start).and("withheldAt", "<", end),
        where("returnedAt", ">=", start).and("returnedAt", "<", end),
      ]),
    )
    .$call(newestFirst(query, "rounds.id"))
    .execute();
}

export async function listWithholdings(
  platform: Platform,
  query: Period & Paging,
): Promise<Page<WithholdingRow>> {
  return toPage(await pageOfRegister(platform, query), query.limit, (row) => ({
    roundId: String(row.id),
    player: { id: row.publicId, username: row.username },
    gameName: row.gameName,
    prize: toDecimal(row.prize),
    taxed: toDecimal(row.taxed),
    percent: row.basisPoints / 100,
    amount: toDecimal(row.amount),
    withheldAt: row.withheldAt.toISOString(),
    returnedAt: row.returnedAt?.toISOString() ?? null,
  }));
}

/** Each line is on its own day, so the Tax column adds up to the statement's figure. */
export function withholdingsCsv(platform: Platform, caller: StaffCaller, period: Period): RawReply {
  const register = everyItem(ROWS_PER_PAGE, async (paging) =>
    toPage(await pageOfRegister(platform, { ...period, ...paging }), paging.limit, (row) => row),
  );

  async function* lines(): AsyncGenerator<(string | number | null)[]> {
    for await (const row of register) {
      const legalName = caller.may("players.reveal") ? row.payeeName : null;
      const winner = [String(row.id), row.username, legalName, row.gameName];
      const entries = [
        ["Withheld", row.withheldAt, 1n],
        ["Voided", row.returnedAt, -1n],
      ] as const;
      for (const [entry, moment, sign] of entries) {
        const day = moment && dayOf(moment, platform.config.timeZone);
        if (!day || day < period.from || day > period.to) continue;
        const prize = [row.prize, row.taxed].map((amount) => toDecimal(sign * amount));
        yield [
          day,
          entry,
          ...winner,
          ...prize,
          row.basisPoints / 100,
          toDecimal(sign * row.amount),
        ];
      }
    }
  }
  return csvReply(`withholding-${period.from}-to-${period.to}.csv`, COLUMNS, lines());
}
