import { randomBytes, randomUUID } from "node:crypto";
import { CARDS, commitmentOf, deckHashOf } from "#maths/poker/deck";
import { checkHandProof } from "#maths/proofs/hand-proof";

export const TERMS = {
  seatCount: 6,
  smallBlind: "5",
  bigBlind: "10",
  minBuyIn: "100",
  maxBuyIn: "1,000",
  rakePercent: 5,
  rakeCap: "30",
  turnSeconds: 120,
  isOpen: true,
};

/**
 * Between two, seat 0 is the big blind of the first hand and holds aces, and seat 1 is the button
 * and holds kings. The board helps neither.
 */
const ACES_AND_KINGS = ["AS", "KS", "AH", "KH", "2C", "7D", "9C", "JD", "3C"];

export function tableCalls(tableId: string) {
  const look = (player) => player.value(`GET /wps/poker/view?tableId=${tableId}`);
  return {
    tableId,
    look,
    buyIn: (player, amount: string, headers = {}) =>
      player.call("POST /wps/poker/buyIn", { tableId, amount }, headers),
    setSeat: (player, status: string) => player.call("PUT /wps/poker/seat", { tableId, status }),
    async move(player, kind: string, to?: string) {
      const { id: handId, step } = (await look(player)).hand;
      return player.call("POST /wps/poker/move", { tableId, handId, step, kind, to });
    },
  };
}

/** Makes these the first cards of the table's next deck. */
export async function arrangeDeck(site, tableId: string, firstCards: string[]) {
  const deck = [...new Set([...firstCards, ...CARDS])].map((card, place) => ({
    place,
    card,
    salt: randomBytes(16).toString("hex"),
  }));
  const text = [deckHashOf(deck.map(commitmentOf)), ...deck.map(({ card, salt }) => card + salt)];
  await site.db
    .updateTable("pokerTables")
    .set({ sealedNextDeck: site.platform.keyring.seal(text.join(" ")) })
    .where("id", "=", BigInt(tableId))
    .execute();
  return deck;
}

/** A cash table whose first deck is arranged. */
export async function newTable(site, staff, changes = {}, firstCards = ACES_AND_KINGS) {
  const terms = { ...TERMS, name: `Table ${randomUUID().slice(0, 8)}`, ...changes };
  const { id } = await staff.value("POST /admin/api/poker/tables", terms);
  return { ...tableCalls(id), terms, deck: await arrangeDeck(site, id, firstCards) };
}

export const faultsOf = (proof) => checkHandProof(proof).filter(({ holds }) => !holds);

/** Gives the function that lets a table's next moment come. */
export function waiterAt(site) {
  return async (table, player) => {
    site.clock.set((await table.look(player)).dueAt);
    return table.look(player);
  };
}
