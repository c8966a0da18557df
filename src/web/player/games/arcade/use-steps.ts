import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { RoundInPlay, readOpenRound } from "#contract/play";
import { api } from "#shared/api.ts";
import { pause } from "#shared/pause.ts";
import { playSound } from "../sound.ts";
import { type Betting, useBetting } from "../use-betting.ts";
import type { Stake } from "../use-stake.ts";
import { isWin, type Paid } from "./use-shown-round.ts";

interface Steps<Bet, Board> {
  betting: Betting;
  isBusy: boolean;
  /** The open round, or the one that has just ended. */
  round: (RoundInPlay & { bet: Bet; board: Board }) | undefined;
  isOpen: boolean;
  paid: Paid | undefined;
  move(move: unknown): void;
}

function paidBy(round: RoundInPlay | undefined): Paid | undefined {
  return round?.payout ? { stake: round.stake, payout: round.payout } : undefined;
}

/** Betting for a game of several steps. A round left open is taken up where it stood. */
export function useSteps<Bet, Board>(
  gameId: string,
  stake: Stake,
  millisecondsAStep: number,
): Steps<Bet, Board> {
  const [answered, setAnswered] = useState<RoundInPlay>();
  const leftOpen = useQuery({
    queryKey: ["open round", gameId],
    queryFn: () => api<typeof readOpenRound>("GET /wps/game/open-round", { query: { gameId } }),
    gcTime: 0,
  });
  const betting = useBetting(gameId, async ({ outcome }) => {
    setAnswered(outcome as RoundInPlay);
    await pause(millisecondsAStep);
    playSound(isWin(paidBy(outcome as RoundInPlay)) ? "win" : "stop");
  });

  const round = answered ?? leftOpen.data?.round ?? undefined;
  const isOpen = round?.payout === null;
  const isBusy = betting.phase !== "ready" || leftOpen.isLoading;

  // A refusal may mean that another tab, or the default move, has changed the round.
  useEffect(() => {
    if (betting.refusal) void leftOpen.refetch().then(() => setAnswered(undefined));
  }, [betting.refusal]);

  useEffect(() => {
    if (isOpen) stake.setTyped(round.stake);
  }, [round?.roundId]);

  return {
    betting,
    isBusy,
    round: round as Steps<Bet, Board>["round"],
    isOpen,
    paid: isBusy ? undefined : paidBy(round),
    move(move) {
      if (round) betting.sendMove(round.stake, { roundId: round.roundId, step: round.step, move });
    },
  };
}
