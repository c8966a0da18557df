import { msg } from "@lingui/core/macro";
import { currentSession } from "#player/session/session-store.ts";
import { confirmDialog } from "#player/ui/confirm-store.ts";
import { i18n } from "#shared/i18n.ts";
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

/** Asks before a repeated ticket takes the place of lines that are on the slip. */
export async function mayReplaceSlip(gameId: string): Promise<boolean> {
  if (readSlip(gameId).lines.length === 0) return true;
  return confirmDialog({
    title: i18n._(msg`Replace your slip?`),
    message: i18n._(msg`The lines on your slip are removed, and this ticket's take their place.`),
    confirmLabel: i18n._(msg`Replace`),
  });
}
