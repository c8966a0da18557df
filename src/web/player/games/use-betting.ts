import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { type Money, pesos, toDecimal } from "#maths/money";
import { useWallet, walletQuery } from "#player/session/use-member.ts";
import { randomId } from "#shared/random-id.ts";
import { keepPlay, keptPlay } from "./kept-play.ts";
import { type Move, type PendingBet, pendingBetOf, type Round, sendBet } from "./pending-bet.ts";
import { catchUp, countRound, currentSitting } from "./sitting.ts";
import { takeBalance } from "./take-balance.ts";

export interface Betting {
  phase: "ready" | "sending" | "checking" | "showing";
  /** Neither figure gives a result away before the game has shown it. */
  balance: string | undefined;
  net: string;
  refusal: unknown;
  place(stake: Money, bet: unknown): void;
}

export interface BettingWithMoves extends Betting {
  sendMove(stake: string, move: Move): void;
}

/** Plays a round out on screen, and resolves when the player has seen its result. */
type Show<Bet> = (round: Round, bet: Bet, left: AbortSignal) => Promise<void>;

/** One bet at a time. A bet whose reply was lost, or whose result was not seen, is taken up again. */
export function useBetting<Bet>(gameId: string, show: Show<Bet>): BettingWithMoves {
  const queryClient = useQueryClient();
  const walletBalance = useWallet().data?.sumBalance;
  const [phase, setPhase] = useState<Betting["phase"]>("ready");
  const [heldBalance, setHeldBalance] = useState<string>();
  const [net, setNet] = useState(() => currentSitting().net);
  const [refusal, setRefusal] = useState<unknown>();
  const underWay = useRef<AbortController>(undefined);
  const countedBalance = useRef<string>(undefined);

  async function reveal(round: Round, bet: unknown, left: AbortSignal): Promise<void> {
    keepPlay(gameId, { unseen: { round, bet } });
    setPhase("showing");
    setHeldBalance(toDecimal(pesos(round.sumBalance) - pesos(round.payout)));
    await show(round, bet as Bet, left);
    if (!left.aborted) keepPlay(gameId, { unseen: undefined });
    setNet(currentSitting().net);
    if (left.aborted) return void queryClient.invalidateQueries({ queryKey: walletQuery.queryKey });
    const change = pesos(round.payout) - pesos(round.stake);
    // Play in another tab or on another device shows only as a balance that this round does not explain.
    const isExplained = takeBalance(queryClient, round.sumBalance, change);
    countedBalance.current = isExplained ? round.sumBalance : undefined;
  }

  function run(pending: PendingBet, firstPhase: Betting["phase"]): Promise<void> {
    setPhase(firstPhase);
    setHeldBalance(pending.balanceBefore);
    return occupy(async (left) => {
      const round = await sendBet(pending, left, () => setPhase("checking"));
      if (!round) return;
      countRound(pending.move ? { ...round, stake: "0" } : round);
      await reveal(round, pending.bet, left);
    });
  }

  async function occupy(work: (left: AbortSignal) => Promise<void>): Promise<void> {
    const controller = new AbortController();
    underWay.current = controller;
    setRefusal(undefined);
    await work(controller.signal).catch(setRefusal);
    if (controller.signal.aborted) return;
    underWay.current = undefined;
    setHeldBalance(undefined);
    setPhase("ready");
  }

  useEffect(() => {
    const pending = pendingBetOf(gameId);
    const { unseen } = keptPlay(gameId);
    if (pending) void run(pending, "checking");
    else if (unseen) void occupy((left) => reveal(unseen.round, unseen.bet, left));
    return () => underWay.current?.abort();
  }, [gameId]);

  // The balance also moves when a bet at a table, on a draw or on a match is paid or voided.
  useEffect(() => {
    if (underWay.current || walletBalance === countedBalance.current) return;
    countedBalance.current = walletBalance;
    void catchUp(queryClient, () => underWay.current !== undefined, setNet);
  }, [walletBalance, phase]);

  function send(request: Pick<PendingBet, "stake" | "bet" | "move">): void {
    if (underWay.current) return;
    const pending = { ...request, gameId, id: randomId(), balanceBefore: walletBalance };
    void run(pending, "sending");
  }

  return {
    phase,
    balance: heldBalance ?? walletBalance,
    net,
    refusal,
    place: (stake, bet) => send({ stake: toDecimal(stake), bet }),
    sendMove: (stake, move) => send({ stake, bet: undefined, move }),
  };
}
