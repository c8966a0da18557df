import { sql } from "kysely";
import type { ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/poker";
import { pesos, toDecimal } from "#maths/money";
import { type HandKindId, POKER_GAMES } from "#maths/poker/games";
import { readWallet, underWalletLock } from "#modules/base/ledger";
import { coverOf, type GameListing, offeredGames } from "#modules/people/catalogue";
import type { Platform } from "#platform/platform";
import { refillBots } from "./bots.ts";
import { handKinds } from "./hand.ts";
import { changeTable } from "./run-table.ts";
import { gameIdOf, insertTable, runningHand, type TableRow } from "./store.ts";
import { presentTable } from "./view-table.ts";

export const LARGEST_BUY_IN = pesos("1000000");

const names = {
  holdem: "Texas Hold'em",
  "holdem-heads-up": "Heads-Up Hold'em",
  "holdem-practice": "Hold'em Practice",
  tongits: "Tongits",
  "tongits-practice": "Tongits Practice",
};

export const pokerListings: GameListing[] = POKER_GAMES.map((gameId) => ({
  gameId,
  vendorCode: "EH_ORIGINALS",
  gameType: "PVP",
  classify: "TG",
  name: names[gameId],
  iconUrl: coverOf(gameId),
  minStake: pesos("0.01"),
  maxStake: LARGEST_BUY_IN,
  hot: gameId === "tongits",
}));

export async function listTables(
  platform: Platform,
  memberId: bigint,
  kind: HandKindId | "all",
): Promise<ReplyOf<typeof contract.listPokerTables>> {
  const { db } = platform;
  const { rows } = await sql<TableRow & { players: number; myChips: bigint | null }>`
    select poker_tables.*, players, my_chips from poker_tables, lateral (
      select count(*)::integer as players,
        max(balance) filter (where member_id = ${memberId}) as my_chips
      from poker_seats join pools on pools.id = pool_id
      where table_id = poker_tables.id and status <> 'empty'
    ) as seated
    where owner_id is null or owner_id = ${memberId}
    order by big_blind, name`.execute(db);
  const games = offeredGames(platform).select("gameId").where("gameId", "in", POKER_GAMES);
  const offered = (await games.execute()).map((game) => game.gameId);
  const isListed = (table: TableRow): boolean =>
    table.ownerId === null && table.isOpen && offered.includes(gameIdOf(table));
  return {
    isTrial: (await readWallet(db, memberId)).book === "trial",
    list: rows
      .filter((table) => kind === "all" || table.kind === kind)
      .filter((table) => table.myChips !== null || isListed(table))
      .map(({ players, myChips, ...table }) => ({
        ...presentTable(table),
        players,
        myChips: myChips === null ? null : toDecimal(myChips),
      })),
  };
}

/** Each member has a practice table of each kind, so there is always a seat, and no other member ever shares it. */
export async function openPractice(
  platform: Platform,
  ownerId: bigint,
  kind: HandKindId,
): Promise<{ tableId: string }> {
  const id = await underWalletLock(platform, ownerId, async ({ tx }) => {
    const tables = tx.selectFrom("pokerTables").select("id").where("kind", "=", kind);
    const own = await tables.where("ownerId", "=", ownerId).executeTakeFirst();
    return own?.id ?? insertTable(tx, platform.keyring, { ...handKinds[kind].practice, ownerId });
  });
  await changeTable(platform, id, async (at) => {
    if (!runningHand(at.table)) await refillBots(at);
    return undefined;
  });
  return { tableId: String(id) };
}
