import type { GameRules } from "#contract/admin/lottery";
import type { LotteryKind } from "#maths/lottery/lotteries";
import { toDecimal } from "#maths/money";
import { type Author, checkVersion, recordChange } from "#modules/base/audit";
import { readAmount } from "#modules/base/ledger";
import { gameUnavailable } from "#modules/people/catalogue";
import { inTransaction, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import type { StoredGame } from "./store.ts";

const SCHEDULE = ["everyMinutes", "drawMinute", "closeSeconds", "weekdays", "source"] as const;

export async function listGameRules({
  db,
}: Platform): Promise<(GameRules & { name: string; kind: LotteryKind })[]> {
  const games = await db
    .selectFrom("lotteryGames")
    .innerJoin("games", "games.gameId", "lotteryGames.gameId")
    .selectAll("lotteryGames")
    .select("name")
    .orderBy("games.id")
    .execute();
  return games.map((game) => ({ ...present(game), name: game.name, kind: game.kind }));
}

export async function saveGameRules(
  platform: Platform,
  author: Author,
  edit: GameRules,
): Promise<Refusal | null> {
  const rules = readRules(platform, edit);
  if (isRefusal(rules)) return rules;
  const { gameId } = edit;

  return inTransaction(platform.db, async (tx) => {
    const games = tx.selectFrom("lotteryGames").selectAll().where("gameId", "=", gameId);
    const before = await games.forNoKeyUpdate().executeTakeFirst();
    if (!before) return gameUnavailable();
    const conflict = checkVersion(before.version, edit.version);
    if (conflict) return conflict;

    await tx.updateTable("lotteryGames").set(rules).where("gameId", "=", gameId).execute();
    const isRescheduled = SCHEDULE.some((name) => String(before[name]) !== String(rules[name]));
    if (isRescheduled) await dropUnsoldDraws(tx, gameId, author.now);
    await recordChange(tx, author, {
      action: "lottery.edit-game",
      subject: `game:${gameId}`,
      before: present(before),
      after: present(rules),
    });
    return null;
  });
}

/** A draw that has sold a ticket keeps its time and its source. */
async function dropUnsoldDraws(tx: Tx, gameId: string, now: Date): Promise<void> {
  await tx
    .deleteFrom("lotteryDraws")
    .where("gameId", "=", gameId)
    .where("state", "=", "open")
    .where("hasTickets", "=", false)
    .where("closesAt", ">", now)
    .execute();
}

function readRules(platform: Platform, edit: GameRules): Omit<StoredGame, "kind"> | Refusal {
  const { drawTime, version, weekdays, ...rest } = edit;
  const minLineStake = readAmount(platform, edit.minLineStake, "minLineStake");
  if (isRefusal(minLineStake)) return minLineStake;
  const maxLineStake = readAmount(platform, edit.maxLineStake, "maxLineStake");
  if (isRefusal(maxLineStake)) return maxLineStake;
  const liabilityCap = readAmount(platform, edit.liabilityCap, "liabilityCap");
  if (isRefusal(liabilityCap)) return liabilityCap;
  if (maxLineStake < minLineStake) return refuse("line_stakes_crossed");
  const seconds = edit.everyMinutes * 30;
  if (edit.closeSeconds > seconds) return refuse("close_too_early", { seconds });

  const [hour = 0, minute = 0] = drawTime.split(":").map(Number);
  return {
    ...rest,
    minLineStake,
    maxLineStake,
    liabilityCap,
    drawMinute: hour * 60 + minute,
    weekdays: [...new Set(weekdays)].sort(),
    version: version + 1,
  };
}

function present(game: Omit<StoredGame, "kind">): GameRules {
  const { gameId, drawMinute, closeSeconds, weekdays, source, version } = game;
  const timeParts = [Math.floor(drawMinute / 60), drawMinute % 60];
  return {
    gameId,
    closeSeconds,
    weekdays,
    source,
    version,
    everyMinutes: game.everyMinutes as GameRules["everyMinutes"],
    drawTime: timeParts.map((part) => String(part).padStart(2, "0")).join(":"),
    minLineStake: toDecimal(game.minLineStake),
    maxLineStake: toDecimal(game.maxLineStake),
    liabilityCap: toDecimal(game.liabilityCap),
  };
}
