import { currentSession } from "#player/session/session-store.ts";
import { tabStorage } from "#shared/storage.ts";
import type { Round } from "./pending-bet.ts";

/** What a game's screen keeps for the tab, so that a reload or Back loses neither. */
interface KeptPlay {
  /** As it was typed. */
  stake?: string;
  /** A round that is paid, but that the player has not seen to its end. */
  unseen?: { round: Round; bet: unknown };
}

function keyOf(gameId: string): string {
  return `play ${currentSession()?.userName} ${gameId}`;
}

export function keptPlay(gameId: string): KeptPlay {
  return tabStorage.read<KeptPlay>(keyOf(gameId)) ?? {};
}

export function keepPlay(gameId: string, changes: KeptPlay): void {
  tabStorage.write(keyOf(gameId), { ...keptPlay(gameId), ...changes });
}
