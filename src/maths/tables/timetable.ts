import { beaconDueAt, beaconRoundAfter } from "../beacon.ts";
import { isBingoId } from "../games/bingo/definition.ts";
import { type TableId, tableGames } from "../games/table-games.ts";

export const MOST_BETS_A_ROUND = 10;
export const MOST_CARDS_A_ROUND = 6;

export function resultsShownAt(gameId: string): number {
  return isBingoId(gameId) ? 5 : 48;
}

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

interface RoundMoments {
  state: "open" | "drawn" | "paid";
  opensAt: string;
  closesAt: string;
  paysAt: string;
  beacon: { dueAt: string } | null;
}

export function drawTimeOf({ beacon, closesAt }: RoundMoments): number {
  return Date.parse(beacon?.dueAt ?? closesAt);
}

/** A table changes only at its rounds' fixed moments. */
export function nextMomentOf({ current, next }: Record<"current" | "next", RoundMoments>): number {
  if (current.state === "open") return drawTimeOf(current);
  return Date.parse(current.state === "drawn" ? current.paysAt : next.opensAt);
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
