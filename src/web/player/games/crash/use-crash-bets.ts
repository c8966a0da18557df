import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import type { cashOut, OwnCrashBet, placeCrashBet } from "#contract/crash";
import type { CrashBet } from "#maths/games/crash/crash";
import { toDecimal } from "#maths/money";
import { useWallet } from "#player/session/use-member.ts";
import { type MoneyCallOptions, sendMoneyCall } from "#shared/money-call.ts";
import { randomId } from "#shared/random-id.ts";
import { type PendingBet, pendingBetOf, type Round, sendBet } from "../pending-bet.ts";
import { playSound } from "../sound.ts";
import { useFiguresAfter } from "../tables/use-figures.ts";
import type { Betting } from "../use-betting.ts";
import { CRASH_KEY, type CrashView } from "./use-crash.ts";

export interface CrashBets extends Betting {
  cashOut(round: number): void;
}

const GAME_ID = "crash";
const CASHED_OUT = [659, 880, 1319];

function postBet({ stake, bet }: PendingBet, options: MoneyCallOptions): Promise<Round> {
  const body = { stake, ...(bet as CrashBet) };
  return sendMoneyCall<typeof placeCrashBet>("POST /wps/crash/bets", { body }, options);
}

/** One call at a time. Each names its round, so however late it is resent, it touches no other. */
export function useCrashBets({ bet: lastBet, current }: CrashView): CrashBets {
  const queryClient = useQueryClient();
  const balance = useWallet().data?.sumBalance;
  const [phase, setPhase] = useState<Betting["phase"]>("ready");
  const [refusal, setRefusal] = useState<unknown>();
  const underWay = useRef<AbortController>(undefined);
  const net = useFiguresAfter(lastBet ? [lastBet] : [], balance);

  async function showBet(bet: OwnCrashBet): Promise<void> {
    await queryClient.cancelQueries({ queryKey: CRASH_KEY });
    queryClient.setQueryData<CrashView>(CRASH_KEY, (view) => view && { ...view, bet });
    void queryClient.invalidateQueries({ queryKey: CRASH_KEY });
  }

  async function occupy(
    firstPhase: Betting["phase"],
    work: (left: AbortSignal) => Promise<void>,
  ): Promise<void> {
    if (underWay.current) return;
    underWay.current = new AbortController();
    setPhase(firstPhase);
    setRefusal(undefined);
    await work(underWay.current.signal).catch(setRefusal);
    underWay.current = undefined;
    setPhase("ready");
  }

  function send(pending: PendingBet, firstPhase: Betting["phase"]): void {
    void occupy(firstPhase, async (left) => {
      const receipt = await sendBet(pending, left, () => setPhase("checking"), postBet);
      if (!receipt) return;
      const { roundId: betId, stake, payout } = receipt;
      await showBet({
        ...(pending.bet as CrashBet),
        betId,
        stake,
        payout,
        status: "open",
        cashedOutAt: null,
      });
    });
  }

  useEffect(() => {
    const pending = pendingBetOf(GAME_ID);
    if (pending) send(pending, "checking");
    return () => underWay.current?.abort();
  }, []);

  useEffect(() => setRefusal(undefined), [current.round]);

  return {
    phase,
    balance,
    net,
    refusal,
    place(stake, bet) {
      const order = { gameId: GAME_ID, stake: toDecimal(stake), bet };
      send({ ...order, id: randomId(), balanceBefore: balance }, "sending");
    },
    cashOut(round) {
      void occupy("sending", async (left) => {
        const options = {
          intent: `cash out ${round}`,
          left,
          onUncertain: () => setPhase("checking"),
        };
        const { cashedOutAt } = await sendMoneyCall<typeof cashOut>(
          "POST /wps/crash/cash-out",
          { body: { round } },
          options,
        );
        playSound(CASHED_OUT);
        if (lastBet) await showBet({ ...lastBet, cashedOutAt });
      });
    },
  };
}
