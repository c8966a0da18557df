import { useLingui } from "@lingui/react/macro";
import { useEffect, useState } from "react";
import type { Game } from "#contract/catalog";
import { type Money, pesos, showAmount } from "#maths/money";
import { readTypedAmount } from "#maths/typed-amount";
import { useFormat } from "#player/session/use-format.ts";
import { useStatus } from "#player/session/use-status.ts";
import { amountProblems } from "#player/ui/amount-problems.ts";
import { keepPlay, keptPlay } from "./kept-play.ts";
import { pendingBetOf } from "./pending-bet.ts";

export interface Stake {
  typed: string;
  /** Missing while what is typed is not a stake that this game takes. */
  amount: Money | undefined;
  problem: string | undefined;
  setTyped(text: string): void;
  lower(): void;
  raise(): void;
}

const STEPS = "0.05 0.1 0.2 0.5 1 2 5 10 20 50 100 200 500 1000".split(" ").map(pesos);

/** Starts at a free spin's stake, the tab's last one or `opening`: the player chooses anything higher. */
export function useStake(game: Game, opening = game.minBet): Stake {
  const { t } = useLingui();
  const { money } = useFormat();
  const [typed, setTyped] = useState(
    () =>
      pendingBetOf(game.gameId)?.stake ??
      new URLSearchParams(location.search).get("stake") ??
      keptPlay(game.gameId).stake ??
      opening,
  );
  useEffect(() => keepPlay(game.gameId, { stake: typed }), [game.gameId, typed]);
  const reading = readTypedAmount(typed, useStatus().currency);
  const [least, most] = [pesos(game.minBet), pesos(game.maxBet)];
  const steps = [least, ...STEPS.filter((step) => step > least && step < most), most];
  const current = reading.ok ? reading.amount : 0n;

  function findProblem(): string | undefined {
    const [minimum, maximum] = [money(least), money(most)];
    if (!reading.ok) return t(amountProblems[reading.problem]);
    if (current < least) return t`The minimum stake is ${minimum}.`;
    return current > most ? t`The maximum stake is ${maximum}.` : undefined;
  }

  const problem = findProblem();
  return {
    typed,
    amount: reading.ok && !problem ? reading.amount : undefined,
    problem,
    setTyped,
    lower: () => setTyped(showAmount(steps.filter((step) => step < current).pop() ?? least)),
    raise: () => setTyped(showAmount(steps.find((step) => step > current) ?? most)),
  };
}
