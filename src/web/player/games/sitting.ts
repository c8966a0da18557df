import type { QueryClient } from "@tanstack/react-query";
import { pesos, toDecimal } from "#maths/money";
import { currentSession } from "#player/session/session-store.ts";
import { sittingQuery } from "#player/session/use-sitting.ts";
import { tabStorage } from "#shared/storage.ts";
import type { Round } from "./pending-bet.ts";

/** A member's play across games and reloads, counted on in this tab between the server's answers. */
interface Sitting {
  seconds: number;
  net: string;
}

function storageKey(): string {
  return `sitting ${currentSession()?.userName}`;
}

// Counts on where the browser blocks storage.
const unstored = new Map<string, Sitting>();

export function currentSitting(): Sitting {
  const key = storageKey();
  return tabStorage.read<Sitting>(key) ?? unstored.get(key) ?? { seconds: 0, net: "0.00" };
}

function change(changes: Partial<Sitting>): Sitting {
  const sitting = { ...currentSitting(), ...changes };
  unstored.set(storageKey(), sitting);
  tabStorage.write(storageKey(), sitting);
  return sitting;
}

export function countSecond(): Sitting {
  return change({ seconds: currentSitting().seconds + 1 });
}

export function countRound({ stake, payout }: Round): Sitting {
  return change({ net: toDecimal(pesos(currentSitting().net) + pesos(payout) - pesos(stake)) });
}

/** Takes the server's figures, which include play in other tabs and on other devices. */
export function adoptSitting({ seconds, net }: Sitting): Sitting {
  return change({ net, seconds: seconds > 0 ? Math.max(seconds, currentSitting().seconds) : 0 });
}

/** A bet meanwhile may or may not be in the server's figure, so the tab then keeps its own. */
export async function catchUp(
  queryClient: QueryClient,
  isBetting: () => boolean,
  showNet: (net: string) => void,
): Promise<void> {
  const before = currentSitting().net;
  const sitting = await queryClient.fetchQuery(sittingQuery).catch(() => undefined);
  const hasBet = isBetting() || currentSitting().net !== before;
  if (sitting && !hasBet) showNet(adoptSitting(sitting).net);
}
