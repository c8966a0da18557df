import { useEffect, useRef } from "react";
import type * as contract from "#contract/poker";
import { pledgeOf } from "#maths/poker/seeds";
import { api } from "#shared/api.ts";
import { findNote, keepNote, noteDeck } from "./deck-notes.ts";

/** Pledges a fresh seed for each deck, and gives it once the pledges of its hand are fixed. */
export function useOwnSeed(view: contract.TableView | undefined): void {
  const sending = useRef(new Set<string>());
  useEffect(() => {
    const underWay = sending.current;
    // A call that fails is made again at the next view. The hand is dealt either way.
    function send(name: string, call: () => Promise<unknown>): void {
      if (underWay.has(name)) return;
      underWay.add(name);
      const forget = (): boolean => underWay.delete(name);
      call().then(forget, forget);
    }
    if (!view || view.myPosition === null) return;
    const { table, shuffle, myPledge, nextDeckHash } = view;
    if (shuffle?.isWaitingForMe) send(shuffle.handId, () => giveSeed(table.id, shuffle));
    if (myPledge === null) send(nextDeckHash, () => pledgeSeed(table.id, nextDeckHash));
  }, [view]);
}

function pledgeSeed(tableId: string, deckHash: string): Promise<unknown> {
  const body = { tableId, deckHash, pledge: pledgeOf(deckHash, noteDeck(deckHash).seed) };
  return api<typeof contract.pledgeSeed>("PUT /wps/poker/pledge", { body });
}

/** The pledges are written down first, and never again, so that a later change to them shows. */
async function giveSeed(
  tableId: string,
  { handId, deckHash, pledges }: NonNullable<contract.TableView["shuffle"]>,
): Promise<void> {
  const note = findNote(deckHash);
  if (!note || !pledges.includes(pledgeOf(deckHash, note.seed))) return;
  const { seed } = keepNote({ pledges, ...note });
  await api<typeof contract.giveSeed>("PUT /wps/poker/seed", { body: { tableId, handId, seed } });
}
