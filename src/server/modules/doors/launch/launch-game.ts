import type { Game } from "#contract/catalog";
import { findDefinition } from "#maths/games/registry";
import { isPokerId } from "#maths/poker/games";
import {
  findGame,
  gameUnavailable,
  listVendors,
  recordRecentGame,
} from "#modules/people/catalogue";
import { prizeModeOf } from "#modules/products/lottery";
import { sportsUrl } from "#modules/products/sports";
import { launchVendorGame, type Visit } from "#modules/products/vendor-games";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { isLottery, lotteryUrl } from "./rules.ts";

export async function launchGame(
  platform: Platform,
  gameId: string,
  visit: Visit,
): Promise<{ url: string; inFrame?: true } | Refusal> {
  const game = await findGame(platform, gameId);
  if (isRefusal(game)) return game;
  const frameUrl = await launchVendorGame(platform, game, visit);
  const url = frameUrl ?? (await dispatch(platform, game));
  if (isRefusal(url)) return url;
  await recordRecentGame(platform, visit.bettor.memberId, game);
  return frameUrl ? { url, inFrame: true } : { url };
}

async function dispatch(platform: Platform, game: Game): Promise<string | Refusal> {
  if (isLottery(game)) return lotteryUrl(game, prizeModeOf((await listVendors(platform)).list));
  const isOurs = findDefinition(game.gameId) || isPokerId(game.gameId);
  return isOurs ? `/m/play/${game.gameId}` : (sportsUrl(game.gameId) ?? gameUnavailable());
}
