import { useLingui } from "@lingui/react/macro";
import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { type FishKind, MOST_SHOTS_IN_FLIGHT, SHOTS_A_SECOND } from "#maths/games/fishing/fishing";
import { type Money, pesos, toDecimal } from "#maths/money";
import { useFormat } from "#player/session/use-format.ts";
import { pause } from "#shared/pause.ts";
import { randomId } from "#shared/random-id.ts";
import { type PendingBet, pendingBetOf, type Round, sendBet } from "../pending-bet.ts";
import { catchUp, countRound, currentSitting } from "../sitting.ts";
import { playSound } from "../sound.ts";
import { FLIGHT_TIME } from "./effects.ts";
import type { Flight } from "./sea.ts";
import { useShotBalance } from "./use-shot-balance.ts";

export type ShotStatus = "sent" | "checking" | "accepted" | "notPlaced";

export interface Shot {
  id: string;
  fish: FishKind;
  stake: string;
  status: ShotStatus;
  payout?: string;
}

interface Shots {
  /** Newest first. */
  shots: Shot[];
  balance: string | undefined;
  net: string;
  refusal: unknown;
  /** `launch` shows the shot leaving. It is not called for a tap that comes too soon. */
  shoot(stake: Money, launch: () => Flight | undefined): void;
}

const SHOTS_LISTED = 50;
const LANES = Array.from({ length: MOST_SHOTS_IN_FLIGHT }, (_, lane) => lane);

export function isUnanswered({ status }: Shot): boolean {
  return status === "sent" || status === "checking";
}

/** Several bets at a time. Those whose replies were lost are taken up again when the screen opens. */
export function useShots(gameId: string): Shots {
  const { t } = useLingui();
  const { money } = useFormat();
  const queryClient = useQueryClient();
  const [shots, setShots] = useState<Shot[]>([]);
  const [net, setNet] = useState(() => currentSitting().net);
  const [refusal, setRefusal] = useState<unknown>();
  const busyLanes = useRef(new Set<number | undefined>()).current;
  const visit = useRef(new AbortController());
  const firedAt = useRef(Number.NEGATIVE_INFINITY);

  function list({ id, stake, bet }: PendingBet, status: ShotStatus): void {
    const shot = { id, stake, status, fish: (bet as { fish: FishKind }).fish };
    const isKept = (old: Shot, place: number): boolean =>
      old.id !== id && (place < SHOTS_LISTED - 1 || isUnanswered(old));
    setShots((old) => [shot, ...old.filter(isKept)]);
  }

  function mark({ id }: PendingBet, status: ShotStatus, payout?: string): void {
    setShots((old) => old.map((shot) => (shot.id === id ? { ...shot, status, payout } : shot)));
  }

  function reveal(pending: PendingBet, round: Round, flight?: Flight): void {
    mark(pending, "accepted", round.payout);
    learn(round);
    setNet(currentSitting().net);
    if (pesos(round.payout) === 0n) return;
    flight?.showCatch(`+${money(round.payout)}`);
    playSound("win");
  }

  async function send(pending: PendingBet, flight?: Flight): Promise<void> {
    const landed = pause(FLIGHT_TIME);
    busyLanes.add(pending.lane);
    list(pending, flight ? "sent" : "checking");
    try {
      const round = await sendBet(pending, visit.current.signal, () => mark(pending, "checking"));
      if (!round) return;
      countRound(round);
      await landed;
      reveal(pending, round, flight);
    } catch (error) {
      // A bet that is still stored may have been placed, so it keeps its lane.
      const isStored = pendingBetOf(gameId, pending.lane) !== undefined;
      setRefusal(error);
      mark(pending, isStored ? "checking" : "notPlaced");
      if (isStored) return;
      flight?.showNote(t`Not placed`);
    }
    busyLanes.delete(pending.lane);
  }

  useEffect(() => {
    visit.current = new AbortController();
    for (const pending of LANES.map((lane) => pendingBetOf(gameId, lane))) {
      if (pending) void send(pending);
    }
    return () => visit.current.abort();
  }, [gameId]);

  // The balance also moves when a bet at a table, on a draw or on a match is paid or voided.
  const { balance, learn } = useShotBalance(shots.some(isUnanswered), () => {
    if (busyLanes.size === 0) void catchUp(queryClient, () => busyLanes.size > 0, setNet);
  });

  function shoot(stake: Money, launch: () => Flight | undefined): void {
    if (performance.now() - firedAt.current < 1_000 / SHOTS_A_SECOND) return;
    const flight = launch();
    if (!flight) return;
    firedAt.current = performance.now();
    playSound("stop");
    setRefusal(undefined);

    const lane = LANES.find((one) => !busyLanes.has(one));
    const request = { gameId, lane, stake: toDecimal(stake), bet: { fish: flight.kind } };
    const pending = { ...request, id: randomId(), balanceBefore: undefined };
    if (lane !== undefined && navigator.onLine) {
      void send(pending, flight);
      return;
    }
    list(pending, "notPlaced");
    flight.showNote(t`Not placed`);
  }

  return { shots, balance, net, refusal, shoot };
}
