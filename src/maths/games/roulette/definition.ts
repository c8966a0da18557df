import { atTable, type TableGame } from "../../tables/table-game.ts";
import { colourOf, roulette } from "./roulette.ts";

const first = atTable(roulette, ({ outcome: pocket }) => [
  { caption: `The ball stopped on ${colourOf(pocket)}`, tiles: [{ text: pocket }] },
]);

export const rouletteTable: TableGame = {
  listing: {
    name: "Royal Roulette",
    studio: "EH_ORIGINALS",
    gameType: "LIVE",
    classify: "",
    minStake: "1",
    maxStake: "5000",
  },
  timetable: { betting: 24, showing: 8, whole: 40 },
  versions: [first],
};
