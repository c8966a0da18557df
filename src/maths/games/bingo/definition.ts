import { atTable, type TableGame, type TableVersion } from "../../tables/table-game.ts";
import type { Tile } from "../picture.ts";
import { type BingoMaths, bingoRoom, FREE, type Prize } from "./bingo.ts";

const BINGO = { gameType: "BINGO", classify: "BG" } as const;

function room(calls: number, prizes: Prize[]): TableVersion<BingoMaths> {
  return atTable(bingoRoom(calls, prizes), ({ bet, outcome: balls }) => {
    const daub = (ball: number): Tile => ({
      text: ball === FREE ? "★" : ball,
      look: ball === FREE || balls.includes(ball) ? "hit" : undefined,
    });
    return bet.chips.map(({ card = [] }, place) => ({
      caption: `Card ${place + 1}, with the called balls in green`,
      tiles: card.map(daub),
      columns: 5,
    }));
  });
}

export const bingoRooms = {
  "rush-bingo": {
    listing: {
      ...BINGO,
      name: "Rush Bingo",
      studio: "EH_ORIGINALS",
      minStake: "0.50",
      maxStake: "300",
    },
    timetable: { betting: 22, showing: 32, whole: 60 },
    versions: [
      room(30, [
        { pattern: "line", times: 4 },
        { pattern: "corners", times: 12 },
        { pattern: "letterX", times: 350 },
      ]),
    ],
  },
  "fiesta-bingo": {
    listing: {
      ...BINGO,
      name: "Fiesta Bingo",
      studio: "EH_AMIHAN",
      minStake: "1",
      maxStake: "600",
      hot: true,
    },
    timetable: { betting: 28, showing: 54, whole: 90 },
    versions: [
      room(35, [
        { pattern: "line", times: 2 },
        { pattern: "stamp", times: 2 },
        { pattern: "plus", times: 75 },
      ]),
    ],
  },
  "grand-bingo": {
    listing: { ...BINGO, name: "Grand Bingo", studio: "EH_GILDED", minStake: "5", maxStake: "300" },
    timetable: { betting: 42, showing: 70, whole: 120 },
    versions: [
      room(45, [
        { pattern: "diamond", times: 3 },
        { pattern: "letterX", times: 25 },
        { pattern: "letterZ", times: 180 },
        { pattern: "frame", times: 1_000 },
      ]),
    ],
  },
} satisfies Record<string, TableGame<BingoMaths>>;

export type BingoId = keyof typeof bingoRooms;

export function isBingoId(gameId: string): gameId is BingoId {
  return Object.hasOwn(bingoRooms, gameId);
}
