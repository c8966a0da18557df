import { sql } from "kysely";
import type * as contract from "#contract/admin/lottery";
import { drawStateNames } from "#contract/admin/names";
import type { ReplyOf } from "#contract/endpoint";
import { toDecimal } from "#maths/money";
import { isWaiting, shownProposal } from "#modules/base/approvals";
import { endOfDay, showMoment, startOfDay } from "#platform/calendar";
import { everyItem, type Paging, toPage } from "#platform/database/pages";
import type { RowOf, Sql } from "#platform/database/sql";
import type { RawReply } from "#platform/http/call";
import { csvReply } from "#platform/http/csv-reply";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { isBefore, presentDraw } from "./read-draws.ts";
import { refuse } from "./refusals.ts";
import { cancellingDraw, enteringResult } from "./second-person.ts";

const NUMBERS_SHOWN = 50;
const DRAWS_PER_PAGE = 500;

export const waitsForStaff = sql<boolean>`(
  state = 'waiting'
  or ${isWaiting(enteringResult, "lotteryDraws.id")}
  or ${isWaiting(cancellingDraw, "lotteryDraws.id")}
)`;

const views = {
  sold: sql<boolean>`tickets > 0`,
  open: sql<boolean>`state = 'open'`,
  waiting: waitsForStaff,
  all: sql<boolean>`true`,
};

function namedDraws(db: Sql) {
  return db
    .selectFrom("lotteryDraws")
    .innerJoin("games", "games.gameId", "lotteryDraws.gameId")
    .selectAll("lotteryDraws")
    .select("games.name")
    .select(shownProposal(enteringResult, "lotteryDraws.id").as("proposal"))
    .select(shownProposal(cancellingDraw, "lotteryDraws.id").as("cancellation"));
}

export async function listDrawRows(
  platform: Platform,
  filter: contract.DrawFilter & Paging,
): Promise<ReplyOf<typeof contract.listDrawRows>> {
  const { gameId, show, from, to, cursor, limit } = filter;
  const { timeZone } = platform.config;
  let query = namedDraws(platform.db).where(views[show]);
  if (gameId) query = query.where("lotteryDraws.gameId", "=", gameId);
  if (from) query = query.where("drawsAt", ">=", startOfDay(from, timeZone));
  if (to) query = query.where("drawsAt", "<", endOfDay(to, timeZone));
  if (cursor) query = query.where(isBefore(cursor));
  const rows = await query
    .orderBy("drawsAt", "desc")
    .orderBy("lotteryDraws.id", "desc")
    .limit(limit + 1)
    .execute();
  return toPage(rows, limit, (row) => present(platform, row));
}

export async function readExposure(
  platform: Platform,
  id: bigint,
): Promise<ReplyOf<typeof contract.readExposure> | Refusal> {
  const { db } = platform;
  const draw = await namedDraws(db)
    .innerJoin("lotteryGames", "lotteryGames.gameId", "lotteryDraws.gameId")
    .select("liabilityCap")
    .where("lotteryDraws.id", "=", id)
    .executeTakeFirst();
  if (!draw) return refuse("draw_not_found");
  const numbers = await db
    .selectFrom("lotteryExposure")
    .selectAll()
    .where("drawId", "=", id)
    .orderBy("liability", "desc")
    .limit(NUMBERS_SHOWN)
    .execute();
  return {
    draw: present(platform, draw),
    liabilityCap: toDecimal(draw.liabilityCap),
    exposure: numbers.map((exposed) => ({
      ...exposed,
      stakes: toDecimal(exposed.stakes),
      liability: toDecimal(exposed.liability),
    })),
  };
}

export function drawsCsv(platform: Platform, filter: contract.DrawFilter): RawReply {
  const draws = everyItem(DRAWS_PER_PAGE, (paging) =>
    listDrawRows(platform, { ...filter, ...paging }),
  );

  async function* rows(): AsyncGenerator<(string | number | null)[]> {
    for await (const draw of draws) {
      const time = showMoment(new Date(draw.drawsAt), platform.config.timeZone);
      // In brackets, or a spreadsheet would read one number as a figure and drop its zeros.
      const numbers = draw.numbers && `[${draw.numbers.join(" ")}]`;
      const { gameName, issue, state, tickets, stakes, payouts, revenue } = draw;
      yield [
        gameName,
        issue,
        time,
        drawStateNames[state],
        numbers,
        tickets,
        stakes,
        payouts,
        revenue,
      ];
    }
  }

  const columns = ["Game", "Issue", "Drawn", "State", "Numbers", "Tickets"];
  return csvReply("lottery-draws.csv", [...columns, "Stakes", "Payouts", "Revenue"], rows());
}

function present(platform: Platform, draw: RowOf<typeof namedDraws>): contract.DrawRow {
  const { tickets, stakes, payouts, proposal, cancellation, version } = draw;
  return {
    ...presentDraw(platform, draw),
    tickets,
    proposal,
    cancellation,
    version,
    id: String(draw.id),
    gameName: draw.name,
    stakes: toDecimal(stakes),
    payouts: toDecimal(payouts),
    revenue: draw.state === "settled" ? toDecimal(stakes - payouts) : null,
  };
}
