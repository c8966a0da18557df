import { atTable, type TableGame } from "../../tables/table-game.ts";
import { sicBo, totalOf } from "./sic-bo.ts";

const first = atTable(sicBo, ({ outcome: dice }) => [
  { caption: `A total of ${totalOf(dice)}`, tiles: dice.map((text) => ({ text })) },
]);

export const sicBoTable: TableGame = {
  listing: {
    name: "Lantern Sic Bo",
    studio: "EH_LANTERN",
    gameType: "LIVE",
    classify: "",
    minStake: "5",
    maxStake: "2000",
  },
  timetable: { betting: 19, showing: 5, whole: 30 },
  versions: [first],
};
