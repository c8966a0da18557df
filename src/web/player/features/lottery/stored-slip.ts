import { currentSession } from "#player/session/session-store.ts";
import { tabStorage } from "#shared/storage.ts";

export interface SlipLine {
  play: string;
  pick: string;
  /** In pesos, before the multiplier. */
  stake: string;
}

export interface StoredSlip {
  lines: SlipLine[];
  /** As it is typed. */
  multiplier: string;
  isOpen: boolean;
}

export const EMPTY_SLIP: StoredSlip = { lines: [], multiplier: "1", isOpen: false };

/** Kept for the tab, so that a slip survives a reload. */
function storageKey(gameId: string): string {
  return `lottery-slip ${currentSession()?.userName} ${gameId}`;
}

export function readSlip(gameId: string): StoredSlip {
  return tabStorage.read<StoredSlip>(storageKey(gameId)) ?? EMPTY_SLIP;
}

export function storeSlip(gameId: string, slip: StoredSlip): void {
  tabStorage.write(storageKey(gameId), slip);
}
