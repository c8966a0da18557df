import { sql } from "kysely";
import type { RoundItem, RoundSearch } from "#contract/admin/rounds";
import { toDecimal } from "#maths/money";
import { type NamedRound, namedRounds } from "#modules/business/corrections";
import { isStuckAt } from "#modules/products/vendor-games";
import { newestFirst, type Page, toPage } from "#platform/database/pages";
import { column, type Sql } from "#platform/database/sql";
import { containing } from "#platform/database/text-search";
import type { Platform } from "#platform/platform";

const MOST_VENDOR_MATCHES = 500;

export function presentRound(round: NamedRound): RoundItem {
  return {
    id: String(round.id),
    player: { id: round.publicId, username: round.username },
    isTrial: round.book === "trial",
    gameId: round.gameId,
    gameName: round.gameName,
    status: round.status,
    stake: toDecimal(round.stake),
    payout: toDecimal(round.payout),
    placedAt: round.placedAt.toISOString(),
  };
}

export async function searchRounds(
  { db, clock }: Platform,
  { text, status, cursor, limit }: RoundSearch,
): Promise<Page<RoundItem>> {
  let query = namedRounds(db);
  if (text) query = query.where(await matching(db, text));
  if (status === "stuck") query = query.where(isStuckAt(clock.now()));
  else if (status) query = query.where("rounds.status", "=", status);
  const rounds = await query.$call(newestFirst({ cursor, limit }, "rounds.id")).execute();
  return toPage(rounds, limit, presentRound);
}

/** Finds out first what the text names, so that the rounds are read by one index. */
async function matching(db: Sql, text: string) {
  const members = db.selectFrom("members").select("id");
  const member = await members.where("username", "=", text.toLowerCase()).executeTakeFirst();
  if (member) return sql<boolean>`rounds.member_id = ${member.id}`;

  const games = await db
    .selectFrom("games")
    .select("gameId")
    .where((where) =>
      where("gameId", "=", text).or("searchName", "=", sql<string>`fold_text(${text})`),
    )
    .execute();
  if (games.length > 0) return sql<boolean>`rounds.game_id = any(${column(games, "gameId")})`;

  const calls = await db
    .selectFrom("vendorTransactions")
    .select("roundId")
    .where((where) => where("transactionId", "=", text).or("vendorRound", "=", text))
    .limit(MOST_VENDOR_MATCHES)
    .execute();
  const typedId = /^(?:#|round[: ]*)?(\d{1,18})$/i.exec(text)?.[1];
  if (calls.length === 0 && !typedId) {
    const named = db.selectFrom("games").select("gameId");
    return sql<boolean>`rounds.game_id in ${named.where("searchName", "like", containing(text))}`;
  }
  const ids = [...column(calls, "roundId"), typedId ? BigInt(typedId) : null];
  return sql<boolean>`rounds.id = any(${ids}::bigint[])`;
}
