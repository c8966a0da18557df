import { atTable, type TableGame } from "../../tables/table-game.ts";
import { cardTiles } from "../picture.ts";
import { baccarat, pointsOf } from "./baccarat.ts";

const first = atTable(baccarat, ({ outcome: { player, banker } }) => [
  { caption: `Player: ${pointsOf(player)}`, tiles: cardTiles(player) },
  { caption: `Banker: ${pointsOf(banker)}`, tiles: cardTiles(banker) },
]);

export const baccaratTable: TableGame = {
  listing: {
    name: "Velvet Baccarat",
    studio: "EH_GILDED",
    gameType: "LIVE",
    classify: "",
    minStake: "10",
    maxStake: "10000",
    hot: true,
  },
  timetable: { betting: 15, showing: 8, whole: 30 },
  versions: [first],
};
