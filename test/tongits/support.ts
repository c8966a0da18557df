import { newTable, tableCalls } from "../poker/support.ts";

export const cards = (text: string) => text.split(" ").filter(Boolean);

/** A stake of 10 and an ante of 5, with a rake of 5%. */
export const TERMS = { kind: "tongits", seatCount: 3, minBuyIn: "200" };

const HANDS = [
  "AS AH AC AD 2S 3S 4S 5H 6H 7H 8H 9H KD",
  "KS KH QS QH JC TD 9C 8D 5S 4C 3D 2C",
  "QC QD JS JH TH TC 8S 7C 6D 4H 3C 2D",
].map(cards);

/** The dealer can go out at once. The next player can take the king of diamonds. */
export const DEALERS_DECK = Array.from(
  { length: 37 },
  (_, turn) => HANDS[turn % 3][Math.floor(turn / 3)],
);

export function tongitsCalls(tableId: string) {
  const calls = tableCalls(tableId);
  async function play(player, move) {
    const { id: handId, step } = (await calls.look(player)).tongits;
    return player.call("POST /wps/poker/tongitsMove", { tableId, handId, step, move });
  }
  return { ...calls, play };
}

export async function newTongitsTable(site, staff) {
  const table = await newTable(site, staff, TERMS, DEALERS_DECK);
  return { ...table, ...tongitsCalls(table.tableId) };
}
