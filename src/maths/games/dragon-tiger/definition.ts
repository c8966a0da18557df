import { atTable, type TableGame } from "../../tables/table-game.ts";
import { cardTiles } from "../picture.ts";
import { dragonTiger } from "./dragon-tiger.ts";

const first = atTable(dragonTiger, ({ outcome: { dragon, tiger } }) => [
  { caption: "Dragon", tiles: cardTiles([dragon]) },
  { caption: "Tiger", tiles: cardTiles([tiger]) },
]);

export const dragonTigerTable: TableGame = {
  listing: {
    name: "Dragon Tiger",
    studio: "EH_LANTERN",
    gameType: "LIVE",
    classify: "",
    minStake: "5",
    maxStake: "10000",
    hot: true,
  },
  timetable: { betting: 13, showing: 5, whole: 24 },
  versions: [first],
};
