import { beaconDueAt, beaconRoundAfter } from "../beacon.ts";
import { type TableId, tableGames } from "../games/table-games.ts";

export const MOST_BETS_A_ROUND = 10;
export const MOST_CARDS_A_ROUND = 6;

/** In milliseconds since 1970. */
export interface RoundTimes {
  opensAt: number;
  closesAt: number;
  /** Its beacon round appears, and the result begins to play. */
  drawsAt: number;
  paysAt: number;
  endsAt: number;
}

function lengthOf(gameId: TableId): number {
  return tableGames[gameId].timetable.whole * 1_000;
}

/** Rounds follow the clock alone, so every process and every phone agrees on them unasked. */
export function roundAt(gameId: TableId, moment: number): number {
  return Math.floor(moment / lengthOf(gameId));
}

export function timesOf(gameId: TableId, round: number): RoundTimes {
  const { betting, showing } = tableGames[gameId].timetable;
  const opensAt = round * lengthOf(gameId);
  const closesAt = opensAt + betting * 1_000;
  const drawsAt = beaconDueAt(beaconRoundAfter(closesAt));
  return {
    opensAt,
    closesAt,
    drawsAt,
    paysAt: drawsAt + showing * 1_000,
    endsAt: opensAt + lengthOf(gameId),
  };
}
