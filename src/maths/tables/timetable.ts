/** Seconds of a round's three parts: bets are taken, the result is played out, and it stays up. */
interface Timetable {
  betting: number;
  showing: number;
  resting: number;
}

export const bingoTimetables = {
  "rush-bingo": { betting: 22, showing: 32, resting: 6 },
  "fiesta-bingo": { betting: 28, showing: 54, resting: 8 },
  "grand-bingo": { betting: 42, showing: 70, resting: 8 },
};

export const timetables = {
  baccarat: { betting: 18, showing: 8, resting: 4 },
  roulette: { betting: 27, showing: 8, resting: 5 },
  "sic-bo": { betting: 20, showing: 5, resting: 5 },
  ...bingoTimetables,
} satisfies Record<string, Timetable>;

export type TableId = keyof typeof timetables;
export type BingoId = keyof typeof bingoTimetables;

export const MOST_BETS_A_ROUND = 10;
export const MOST_CARDS_A_ROUND = 6;

export function isTableId(gameId: string): gameId is TableId {
  return Object.hasOwn(timetables, gameId);
}

export function isBingoId(gameId: string): gameId is BingoId {
  return Object.hasOwn(bingoTimetables, gameId);
}

/** In milliseconds since 1970. */
export interface RoundTimes {
  opensAt: number;
  closesAt: number;
  paysAt: number;
  endsAt: number;
}

function lengthOf(gameId: TableId): number {
  const { betting, showing, resting } = timetables[gameId];
  return (betting + showing + resting) * 1_000;
}

/** Rounds follow the clock alone, so every process and every phone agrees on them unasked. */
export function roundAt(gameId: TableId, moment: number): number {
  return Math.floor(moment / lengthOf(gameId));
}

export function timesOf(gameId: TableId, round: number): RoundTimes {
  const { betting, showing } = timetables[gameId];
  const opensAt = round * lengthOf(gameId);
  const closesAt = opensAt + betting * 1_000;
  return {
    opensAt,
    closesAt,
    paysAt: closesAt + showing * 1_000,
    endsAt: opensAt + lengthOf(gameId),
  };
}
