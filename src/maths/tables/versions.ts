import { baccarat } from "./baccarat.ts";
import { type BingoMaths, bingoRoom } from "./bingo.ts";
import { roulette } from "./roulette.ts";
import { sicBo } from "./sic-bo.ts";
import type { TableMaths } from "./table-maths.ts";
import type { BingoId, TableId } from "./timetable.ts";

export const bingoVersions: Record<BingoId, BingoMaths[]> = {
  "rush-bingo": [
    bingoRoom(30, [
      { pattern: "line", times: 4 },
      { pattern: "corners", times: 12 },
      { pattern: "letterX", times: 350 },
    ]),
  ],
  "fiesta-bingo": [
    bingoRoom(35, [
      { pattern: "line", times: 2 },
      { pattern: "stamp", times: 2 },
      { pattern: "plus", times: 75 },
    ]),
  ],
  "grand-bingo": [
    bingoRoom(45, [
      { pattern: "diamond", times: 3 },
      { pattern: "letterX", times: 25 },
      { pattern: "letterZ", times: 180 },
      { pattern: "frame", times: 1_000 },
    ]),
  ],
};

/** Each game's maths from version 1 on. A released version never changes. */
export const tableVersions: Record<TableId, TableMaths[]> = {
  baccarat: [baccarat],
  roulette: [roulette],
  "sic-bo": [sicBo],
  ...bingoVersions,
};

export function mathsOf(gameId: TableId, version = tableVersions[gameId].length): TableMaths {
  const maths = tableVersions[gameId][version - 1];
  if (!maths) throw new Error(`${gameId} has no maths version ${version}`);
  return maths;
}
