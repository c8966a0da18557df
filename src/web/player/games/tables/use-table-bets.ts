import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import type { placeChips, Slip } from "#contract/tables";
import { sumOf, toDecimal } from "#maths/money";
import type { Chip } from "#maths/tables/table-maths";
import { useWallet } from "#player/session/use-member.ts";
import { type MoneyCallOptions, sendMoneyCall } from "#shared/money-call.ts";
import { randomId } from "#shared/random-id.ts";
import { type PendingBet, pendingBetOf, type Round, sendBet } from "../pending-bet.ts";
import { takeAcceptedBet } from "./table-query.ts";
import { useFiguresAfter } from "./use-figures.ts";
import type { Table } from "./use-table.ts";

export interface TableBets {
  phase: "ready" | "sending" | "checking";
  balance: string | undefined;
  net: string;
  refusal: unknown;
  /** The bets that were refused since the screen opened, newest first. */
  notPlaced: PendingBet[];
  /** The last round that this screen saw the member play. */
  followedRound: number | undefined;
  /** Resolves true if the bet was accepted. */
  place(chips: Chip[]): Promise<boolean>;
  forgetRefusal(): void;
}

const REFUSALS_KEPT = 10;

function postChips({ gameId, bet }: PendingBet, options: MoneyCallOptions): Promise<Round> {
  const body = { gameId, ...(bet as Slip) };
  return sendMoneyCall<typeof placeChips>("POST /wps/tables/bets", { body }, options);
}

/** One bet at a time. It names its round, so however late it is resent, it never joins another. */
export function useTableBets(gameId: string, table: Table): TableBets {
  const queryClient = useQueryClient();
  const balance = useWallet().data?.sumBalance;
  const [phase, setPhase] = useState<TableBets["phase"]>("ready");
  const [refusal, setRefusal] = useState<unknown>();
  const [notPlaced, setNotPlaced] = useState<PendingBet[]>([]);
  const [followedRound, follow] = useState<number>();
  const underWay = useRef<AbortController>(undefined);
  const net = useFiguresAfter(table.bets, balance);

  async function run(pending: PendingBet, firstPhase: TableBets["phase"]): Promise<boolean> {
    underWay.current = new AbortController();
    setPhase(firstPhase);
    setRefusal(undefined);
    try {
      const { signal } = underWay.current;
      const receipt = await sendBet(pending, signal, () => setPhase("checking"), postChips);
      if (!receipt) return false;
      const slip = pending.bet as Slip;
      takeAcceptedBet(queryClient, gameId, receipt, slip);
      follow(slip.round);
      return true;
    } catch (error) {
      setRefusal(error);
      setNotPlaced((earlier) => [pending, ...earlier].slice(0, REFUSALS_KEPT));
      return false;
    } finally {
      underWay.current = undefined;
      setPhase("ready");
    }
  }

  useEffect(() => {
    const pending = pendingBetOf(gameId);
    if (pending) void run(pending, "checking");
    return () => underWay.current?.abort();
  }, [gameId]);

  // A refusal covers the result line, which has news whenever a bet opens or is paid.
  const openRound = table.bets.find((bet) => bet.status === "open")?.round;
  useEffect(() => {
    if (openRound !== undefined) follow(openRound);
    setRefusal(undefined);
  }, [openRound]);

  async function place(chips: Chip[]): Promise<boolean> {
    if (underWay.current) return false;
    const bet: Slip = {
      round: table.round.round,
      chips: chips.map(({ spot, stake }) => ({ spot, stake: toDecimal(stake) })),
    };
    const stake = toDecimal(sumOf(chips.map((chip) => chip.stake)));
    return run({ gameId, stake, bet, id: randomId(), balanceBefore: balance }, "sending");
  }

  const forgetRefusal = (): void => setRefusal(undefined);
  return { phase, balance, net, refusal, notPlaced, followedRound, place, forgetRefusal };
}
