import { useLingui } from "@lingui/react/macro";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { Order, placeOrder } from "#contract/lottery";
import { readHundredths, showHundredths } from "#maths/hundredths";
import { findPlay } from "#maths/lottery/lotteries";
import { MOST_LINES, oddsOf, winOf } from "#maths/lottery/prices";
import { type Money, money, pesos, toDecimal } from "#maths/money";
import { currentSession, useSession } from "#player/session/session-store.ts";
import { demandRealityCheck, isRefusedForCheck } from "#player/session/use-sitting.ts";
import { toast } from "#player/ui/toast-store.ts";
import { sendMoneyCall, unansweredCall } from "#shared/money-call.ts";
import { EMPTY_SLIP, readSlip, type SlipLine, type StoredSlip, storeSlip } from "../stored-slip.ts";
import type { Game } from "../use-lottery.ts";

export const LARGEST_MULTIPLIER = 999;

interface PricedLine {
  play: string;
  pick: string;
  /** After the multiplier. */
  cost: Money;
  odds: string;
  win: Money;
}

export interface Slip {
  lines: PricedLine[];
  multiplier: string;
  hasMultiplier: boolean;
  isOpen: boolean;
  isBuying: boolean;
  /** The order may have gone through, and is being asked about. */
  isChecking: boolean;
  refusal: unknown;
  add(lines: SlipLine[]): boolean;
  remove(place: number): void;
  change(changes: Partial<StoredSlip>): void;
  buy(): void;
}

export function useSlip(game: Game): Slip {
  const { t } = useLingui();
  const { gameId, issue, prizeMode } = game;
  const queryClient = useQueryClient();
  const [stored, setStored] = useState(() => readSlip(gameId));
  const [isChecking, setChecking] = useState(false);
  const session = useSession();
  const intent = `lottery order ${currentSession()?.userName} ${gameId}`;
  const times = /^\d{1,3}$/.test(stored.multiplier.trim()) ? BigInt(stored.multiplier) : 0n;
  const lines = stored.lines.flatMap((line) => price(game, line, times || 1n));

  function save(slip: StoredSlip): void {
    storeSlip(gameId, slip);
    setStored(slip);
  }

  const order = useMutation({
    mutationFn: (body: Order) =>
      sendMoneyCall<typeof placeOrder>(
        "POST /lgw/orders",
        { body },
        { intent, resumeWith: body, onUncertain: () => setChecking(true) },
      ),
    onSettled: () => setChecking(false),
    onSuccess({ issue }) {
      save(EMPTY_SLIP);
      toast.success(t`Your ticket for ${issue} is bought`);
      void queryClient.invalidateQueries({ queryKey: ["wallet"] });
    },
    onError(error) {
      void queryClient.invalidateQueries({ queryKey: ["site", "lotteries"] });
      if (isRefusedForCheck(error)) demandRealityCheck();
    },
  });

  const isBuying = order.isPending || unansweredCall(intent) !== undefined;

  useEffect(() => {
    const unanswered = unansweredCall<Order>(intent);
    if (unanswered) order.mutate(unanswered);
  }, [session?.token]);

  /** Nothing on the slip changes while its order is under way. */
  function change(changes: Partial<StoredSlip>): void {
    if (isBuying) return;
    order.reset();
    save(changes.lines?.length === 0 ? EMPTY_SLIP : { ...stored, ...changes });
  }

  function add(more: SlipLine[]): boolean {
    const fits = stored.lines.length + more.length <= MOST_LINES;
    if (fits) change({ lines: [...stored.lines, ...more] });
    else toast.info(t`A ticket holds up to ${MOST_LINES} lines.`);
    return fits;
  }

  function buy(): void {
    const ordered = lines.map(({ play, pick, cost, odds }) => ({
      play,
      pick,
      odds,
      stake: toDecimal(cost),
    }));
    order.mutate({ gameId, issue, prizeMode, lines: ordered });
  }

  return {
    lines,
    multiplier: stored.multiplier,
    hasMultiplier: times > 0n,
    isOpen: stored.isOpen && lines.length > 0,
    isBuying,
    isChecking,
    refusal: order.error,
    add,
    remove: (place) => change({ lines: stored.lines.filter((_, index) => index !== place) }),
    change,
    buy,
  };
}

function price(game: Game, { play, pick, stake }: SlipLine, times: bigint): PricedLine[] {
  const rule = findPlay(game.kind, play);
  if (!rule) return [];
  const odds = oddsOf(rule, pick, readHundredths(game.targetReturn));
  const cost = money(pesos(stake) * times);
  return [{ play, pick, cost, odds: showHundredths(odds), win: winOf(cost, odds) }];
}
