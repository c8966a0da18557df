import type { Game } from "#contract/catalog";
import { readWallet } from "#modules/base/ledger";
import { type Bettor, readMember } from "#modules/people/members";
import { checkMayOpenGame } from "#modules/people/protection";
import type { Platform } from "#platform/platform";
import { spendQuota } from "#platform/quotas";
import type { Refusal } from "#platform/refusal";
import { aggregatorsOf, type Launch } from "./aggregator.ts";
import { askForUrl } from "./ask-for-url.ts";
import { refuse } from "./refusals.ts";
import { openVendorSession } from "./sessions.ts";

export interface Visit {
  bettor: Bettor;
  siteUrl: string;
  language: string;
}

const LAUNCHES = { limit: 60, minutes: 10, per: "caller" } as const;

/** The address of the game's frame, or nothing if no connected aggregator runs this game. */
export async function launchVendorGame(
  platform: Platform,
  { gameId, gameCode, supportPlay }: Game,
  { bettor, siteUrl, language }: Visit,
): Promise<string | Refusal | undefined> {
  const { db } = platform;
  const games = db.selectFrom("games").select("aggregator").where("gameId", "=", gameId);
  const { aggregator: name } = await games.executeTakeFirstOrThrow();
  const aggregator = aggregatorsOf(platform).get(name ?? "");
  if (!aggregator) return undefined;

  const refusal =
    (await checkMayOpenGame(platform, bettor.memberId)) ??
    (await spendQuota(platform, `vendor launch ${bettor.memberId}`, LAUNCHES));
  if (refusal) return refusal;
  // A vendor would settle trial credits as real money, so a trial never gets a token.
  const isTrial = (await readWallet(db, bettor.memberId)).book === "trial";
  if (isTrial && !supportPlay) return refuse("vendor_game_has_no_demo");

  const url = aggregator.launchUrl({
    gameCode,
    player: isTrial ? undefined : await admitPlayer(platform, aggregator.name, bettor),
    language,
    lobbyUrl: `${siteUrl}/m/home`,
    depositUrl: `${siteUrl}/m/voucherCenter`,
  });
  return askForUrl(platform, aggregator.name, url);
}

async function admitPlayer(
  platform: Platform,
  aggregator: string,
  bettor: Bettor,
): Promise<Launch["player"]> {
  const { publicId } = await readMember(platform.db, bettor.memberId);
  return { id: publicId, token: await openVendorSession(platform, aggregator, bettor) };
}
