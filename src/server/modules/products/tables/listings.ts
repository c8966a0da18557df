import { pesos } from "#maths/money";
import { isBingoId, type TableId } from "#maths/tables/timetable";
import { coverOf, type GameListing } from "#modules/people/catalogue";

type Entry = [name: string, studio: string, minStake: string, maxStake: string];

const entries: Record<TableId, Entry> = {
  baccarat: ["Velvet Baccarat", "EH_GILDED", "10", "10000"],
  roulette: ["Royal Roulette", "EH_ORIGINALS", "1", "5000"],
  "sic-bo": ["Lantern Sic Bo", "EH_LANTERN", "5", "2000"],
  "rush-bingo": ["Rush Bingo", "EH_ORIGINALS", "0.50", "300"],
  "fiesta-bingo": ["Fiesta Bingo", "EH_AMIHAN", "1", "600"],
  "grand-bingo": ["Grand Bingo", "EH_GILDED", "5", "300"],
};

export const tableListings: GameListing[] = Object.entries(entries).map(
  ([gameId, [name, vendorCode, minStake, maxStake]]) => ({
    gameId,
    vendorCode,
    gameType: isBingoId(gameId) ? "BINGO" : "LIVE",
    classify: isBingoId(gameId) ? "BG" : "",
    name,
    iconUrl: coverOf(gameId),
    minStake: pesos(minStake),
    maxStake: pesos(maxStake),
    hot: gameId === "baccarat" || gameId === "fiesta-bingo",
  }),
);
