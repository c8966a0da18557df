import { useState } from "react";
import { type Money, pesos, sumOf } from "#maths/money";
import type { Chip } from "#maths/tables/table-maths";
import type { Seat } from "./table-frame.tsx";
import { betsIn } from "./use-table.ts";

/** The chips that the player has laid on the felt and not yet confirmed. */
export interface Chips {
  values: Money[];
  chosen: Money;
  laid: Chip[];
  total: Money;
  /** The chips of the member's last round at this table. */
  lastRound: Chip[];
  isLocked: boolean;
  choose(value: Money): void;
  lay(spot: string): void;
  replace(chips: Chip[]): void;
  confirm(): Promise<void>;
}

const VALUES = ["1", "5", "10", "50", "100", "500", "1000", "5000"].map(pesos);
const VALUES_OFFERED = 5;

export function stakeOn(chips: Chip[], spot?: string): Money {
  return sumOf(chips.filter((chip) => !spot || chip.spot === spot).map((chip) => chip.stake));
}

export function acceptedChips({ table }: Seat, round: number | undefined): Chip[] {
  const chips = betsIn(table, round).flatMap((bet) => bet.chips);
  return chips.map(({ spot, stake }) => ({ spot, stake: pesos(stake) }));
}

function stacked(chips: Chip[]): Chip[] {
  const spots = [...new Set(chips.map((chip) => chip.spot))];
  return spots.map((spot) => ({ spot, stake: stakeOn(chips, spot) }));
}

export function useChips(seat: Seat): Chips {
  const { game, table, bets } = seat;
  const [least, most] = [pesos(game.minBet), pesos(game.maxBet)];
  const [chosen, choose] = useState(least);
  const [laid, setLaid] = useState<Chip[]>([]);

  function replace(chips: Chip[]): void {
    bets.forgetRefusal();
    setLaid(chips);
  }

  const higher = VALUES.filter((value) => value > least && value <= most);
  return {
    values: [least, ...higher].slice(0, VALUES_OFFERED),
    chosen,
    laid,
    total: stakeOn(laid),
    lastRound: acceptedChips(seat, table.bets.find((bet) => bet.round < table.round.round)?.round),
    isLocked: table.phase !== "betting" || bets.phase !== "ready",
    choose,
    lay: (spot) => replace([...laid, { spot, stake: chosen }]),
    replace,
    async confirm() {
      if (await bets.place(stacked(laid))) setLaid([]);
    },
  };
}
