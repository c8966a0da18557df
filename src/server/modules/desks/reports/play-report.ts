import { type RawBuilder, sql } from "kysely";
import type { Grouping, Period, Play, PlayRow, readPlayReport } from "#contract/admin/reports";
import type { ReplyOf } from "#contract/endpoint";
import { toDecimal } from "#maths/money";
import type { Sql } from "#platform/database/sql";

interface Sums {
  rounds: bigint;
  stakes: bigint;
  bonusStakes: bigint;
  payouts: bigint;
  bonusPayouts: bigint;
}

type Group = Sums & { key: string; name: string };

const PAGE_SIZE = 50;
const EXPORT_PAGE_SIZE = 2_000;

const sums = sql`
  coalesce(sum(rounds), 0)::bigint as rounds,
  coalesce(sum(stakes), 0)::bigint as stakes,
  coalesce(sum(bonus_stakes), 0)::bigint as bonus_stakes,
  coalesce(sum(payouts), 0)::bigint as payouts,
  coalesce(sum(bonus_payouts), 0)::bigint as bonus_payouts`;

/** How each report finds its rows. `order` is a key that an index can page by. */
const sources: Record<
  Grouping | "type",
  Record<"from" | "key" | "name" | "order", RawBuilder<unknown>>
> = {
  day: { from: sql`daily_games`, key: sql`day::text`, name: sql`day::text`, order: sql`day::text` },
  type: {
    from: sql`daily_games`,
    key: sql`game_type`,
    name: sql`game_type`,
    order: sql`game_type`,
  },
  game: {
    from: sql`daily_games join games using (game_id)`,
    key: sql`game_id`,
    name: sql`name`,
    order: sql`game_id`,
  },
  vendor: {
    from: sql`daily_games join vendors on code = vendor_code`,
    key: sql`code`,
    name: sql`display_name`,
    order: sql`code`,
  },
  player: {
    from: sql`daily_play join members on id = member_id and book = 'real'`,
    key: sql`public_id`,
    name: sql`username`,
    order: sql`username`,
  },
};

function groups(
  by: keyof typeof sources,
  { from, to }: Period,
  after = "",
): RawBuilder<Group & { position: string }> {
  const source = sources[by];
  return sql`
    select ${source.key} as key, ${source.name} as name, ${source.order} as position, ${sums}
    from ${source.from}
    where day between ${from} and ${to} and ${source.order} > ${after}
    group by 3, 1, 2`;
}

export function presentPlay({ rounds, stakes, bonusStakes, payouts, bonusPayouts }: Sums): Play {
  const bonusRevenue = bonusStakes - bonusPayouts;
  return {
    rounds: Number(rounds),
    stakes: toDecimal(stakes),
    payouts: toDecimal(payouts),
    cashRevenue: toDecimal(stakes - payouts - bonusRevenue),
    bonusRevenue: toDecimal(bonusRevenue),
    grossRevenue: toDecimal(stakes - payouts),
  };
}

function presentRow(group: Group): PlayRow {
  return { key: group.key, name: group.name, ...presentPlay(group) };
}

export async function totalPlay(db: Sql, { from, to }: Period): Promise<Play> {
  const { rows } =
    await sql<Sums>`select ${sums} from daily_games where day between ${from} and ${to}`.execute(
      db,
    );
  return presentPlay(rows[0] as Sums);
}

/** The cursor is the last row's rank and key. */
export async function readPlayPage(
  db: Sql,
  { by, cursor, ...period }: Period & { by: Grouping; cursor?: string },
): Promise<ReplyOf<typeof readPlayReport>> {
  const rank = by === "day" ? sql`0::bigint` : sql`stakes`;
  const [lastRank, ...lastKey] = cursor?.split(" ") ?? [];
  const isLater = cursor
    ? sql`(${rank}, key) < (${lastRank}::bigint, ${lastKey.join(" ")})`
    : sql`true`;
  const { rows } = await sql<Group & { rank: bigint }>`
    select *, ${rank} as rank from (${groups(by, period)}) as groups
    where ${isLater} order by rank desc, key desc limit ${PAGE_SIZE + 1}`.execute(db);

  const last = rows.length > PAGE_SIZE ? rows[PAGE_SIZE - 1] : undefined;
  return {
    list: rows.slice(0, PAGE_SIZE).map(presentRow),
    nextCursor: last ? `${last.rank} ${last.key}` : null,
    total: await totalPlay(db, period),
  };
}

export async function* everyPlayRow(
  db: Sql,
  by: keyof typeof sources,
  period: Period,
): AsyncGenerator<PlayRow> {
  for (let after: string | undefined = ""; after !== undefined; ) {
    const page: RawBuilder<Group & { position: string }> =
      sql`${groups(by, period, after)} order by 3 limit ${EXPORT_PAGE_SIZE}`;
    const { rows } = await page.execute(db);
    yield* rows.map(presentRow);
    after = rows[EXPORT_PAGE_SIZE - 1]?.position;
  }
}
