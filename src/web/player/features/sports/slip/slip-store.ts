import { create } from "zustand";
import type { BetOrder, Match, Selection } from "#contract/sports";
import { MOST_LEGS } from "#maths/sports/markets";
import { currentSession, useHandovers } from "#player/session/session-store.ts";
import { tabStorage } from "#shared/storage.ts";

export interface SlipPick {
  match: Match;
  /** At the odds that the player has accepted. */
  selection: Selection;
  /** As it is typed. */
  stake: string;
}

export interface StoredSlip {
  picks: SlipPick[];
  mode: "singles" | "accumulator";
  accumulatorStake: string;
  isOpen: boolean;
  /** Bets whose answer has not come. Only the first has left. */
  sent: BetOrder[];
}

/** Kept for the tab, so that it survives a reload and a login, and is never sent days later. */
const STORAGE_KEY = "sports-slip";

export const EMPTY_SLIP: StoredSlip = {
  picks: [],
  mode: "singles",
  accumulatorStake: "",
  isOpen: false,
  sent: [],
};

export const useSlipStore = create<StoredSlip>(() => ({
  ...EMPTY_SLIP,
  ...tabStorage.read<StoredSlip>(STORAGE_KEY),
}));
useSlipStore.subscribe((slip) => tabStorage.write(STORAGE_KEY, slip));
// Bets that are under way stay for their owner, unless somebody else has logged in.
useHandovers.subscribe(() =>
  currentSession() ? useSlipStore.setState(EMPTY_SLIP) : changeSlip(EMPTY_SLIP),
);

/** Nothing on the slip changes while its bets are under way. */
export function changeSlip(changes: Partial<StoredSlip>): void {
  if (useSlipStore.getState().sent.length > 0) return;
  useSlipStore.setState(changes.picks?.length === 0 ? EMPTY_SLIP : changes);
}

export function togglePick(match: Match, selection: Selection): "full" | undefined {
  const { picks } = useSlipStore.getState();
  const others = picks.filter((pick) => pick.selection.id !== selection.id);
  if (others.length === MOST_LEGS) return "full";
  const isNew = others.length === picks.length;
  changeSlip({ picks: isNew ? [...picks, { match, selection, stake: "" }] : others });
  return undefined;
}

export function removePlaced(body: BetOrder): void {
  const slip = useSlipStore.getState();
  const sent = slip.sent.filter((bet) => bet !== body);
  if (sent.length === slip.sent.length) return;
  const picks = slip.picks.filter(({ selection }) =>
    body.legs.every((leg) => leg.selectionId !== selection.id),
  );
  useSlipStore.setState(picks.length > 0 ? { picks, sent } : EMPTY_SLIP);
}
