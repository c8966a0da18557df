import type { FrameLook } from "#contract/lottery";
import type { PrizeMode } from "#maths/lottery/prices";
import { domainSettings, settingsOf } from "#modules/base/settings";
import { findGame, gameUnavailable, recordRecentGame } from "#modules/people/catalogue";
import { MINUTE } from "#platform/clock";
import { column } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { defineTickets } from "#platform/tickets";
import { kindOf } from "./line-up.ts";
import { choosePrizeModes } from "./prize-mode.ts";
import { refuse } from "./refusals.ts";

interface Frame {
  gameId: string;
  prizeMode: PrizeMode;
  css: FrameLook;
}

const RECENT_GAMES_SHOWN = 4;

const frameTickets = defineTickets<Frame & { memberId: string }>("lottery frame", MINUTE);

export async function launchLottery(
  platform: Platform,
  memberId: bigint,
  asked: { gameId: string; playType: string; prizeMode?: string; css: FrameLook },
): Promise<{ url: string } | Refusal> {
  const { gameId, playType, css } = asked;
  const kind = kindOf(gameId);
  const game = await findGame(platform, gameId);
  if (!kind || isRefusal(game)) return gameUnavailable();
  const modeOf = await choosePrizeModes(platform, asked.prizeMode);
  if (isRefusal(modeOf)) return modeOf;

  await recordRecentGame(platform, memberId, game);
  const frame = { gameId, prizeMode: modeOf(kind), css, memberId: String(memberId) };
  const token = await frameTickets.issue(platform.db, platform.clock.now(), frame);
  const merchant = settingsOf(platform, domainSettings).merchantCode;
  const query = new URLSearchParams({ token, merchant, css, prize_mode: frame.prizeMode });
  return { url: `/m/lotto-h5/mobile/${playType}/games/${gameId}?${query}` };
}

export async function enterFrame(
  { db, clock }: Platform,
  memberId: bigint,
  token: string,
): Promise<Frame | Refusal> {
  const frame = await frameTickets.redeem(db, clock.now(), token);
  return frame?.memberId === String(memberId) ? frame : refuse("frame_ticket_spent");
}

export async function listRecentLotteries({ db }: Platform, memberId: bigint): Promise<string[]> {
  const recent = await db
    .selectFrom("recentGames")
    .innerJoin("games", "games.id", "recentGames.nodeId")
    .innerJoin("lotteryGames", "lotteryGames.gameId", "games.gameId")
    .select("games.gameId")
    .where("memberId", "=", memberId)
    .orderBy("openedAt", "desc")
    .limit(RECENT_GAMES_SHOWN)
    .execute();
  return column(recent, "gameId");
}
