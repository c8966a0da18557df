import { pesos } from "#maths/money";
import { SPORTS, type Sport } from "#maths/sports/markets";
import { addListings, coverOf, type GameListing, offeredGames } from "#modules/people/catalogue";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";

const VENDOR = { code: "EH_SPORTS", displayName: "Sportsbook", accountType: "EH" };

/** Each is a game in the catalogue, which holds its stake limits and can switch it off. */
const names = {
  basketball: "Basketball",
  football: "Football",
  boxing: "Boxing",
  esports: "E-sports",
  accumulator: "Accumulators",
};

type Entry = keyof typeof names;
const entries = Object.keys(names) as Entry[];

export function gameIdOf(entry: Entry): string {
  return `sports-${entry}`;
}

export function sportName(sport: Sport): string {
  return names[sport];
}

/** The page that a lobby tile opens, if the game is one of the sportsbook's. */
export function sportsUrl(gameId: string): string | undefined {
  const entry = entries.find((candidate) => gameIdOf(candidate) === gameId);
  return entry && (entry === "accumulator" ? "/m/sports" : `/m/sports/${entry}`);
}

export async function offeredSports(platform: Platform, db: Sql = platform.db): Promise<Sport[]> {
  const games = await offeredGames(platform, db)
    .select("gameId")
    .where("gameId", "in", SPORTS.map(gameIdOf))
    .execute();
  return SPORTS.filter((sport) => games.some(({ gameId }) => gameId === gameIdOf(sport)));
}

function listingOf(entry: Entry): GameListing {
  return {
    gameId: gameIdOf(entry),
    vendorCode: VENDOR.code,
    gameType: "SPORTS",
    classify: "",
    name: names[entry],
    iconUrl: coverOf(gameIdOf(entry)),
    minStake: pesos("1"),
    maxStake: pesos("50000"),
    hot: false,
  };
}

export function addLineUp(db: Sql): Promise<void> {
  return addListings(db, [VENDOR], entries.map(listingOf));
}
