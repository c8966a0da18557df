import { Trans, useLingui } from "@lingui/react/macro";
import { CirclePlus, LogOut, Pause, Play } from "lucide-react";
import type { ReactNode } from "react";
import type { PokerHand } from "#contract/poker";
import { pesos } from "#maths/money";
import { IDLE_MINUTES } from "#maths/poker/games";
import { Button } from "#player/ui/button.tsx";
import { toast } from "#player/ui/toast-store.ts";
import styles from "./controls.module.css";
import { rankNames } from "./names.ts";
import { changeSeat, useTableCall, type View } from "./use-holdem.ts";
import { usePlace } from "./use-place.ts";
import { useShowChips } from "./use-show-chips.ts";

type Seat = View["seats"][number];

interface SeatProps {
  view: View;
  hand: PokerHand | null;
  seat: Seat | undefined;
}

/** The row that the move buttons take is left for text, so that a second tap there does nothing. */
export function SeatControls(props: SeatProps): ReactNode {
  const { view, seat } = props;
  const [, go] = usePlace();
  const { isOpen, seatCount, id } = view.table;
  const maySit = !seat && isOpen && view.seats.length < seatCount;
  return (
    <>
      {seat && <SeatButtons tableId={id} seat={seat} />}
      {maySit && (
        <Button wide onClick={() => go({ sheet: "buyIn" })}>
          <Trans>Take a seat</Trans>
        </Button>
      )}
      <p className={styles.standing} role="status" data-testid="result">
        <Outcome hand={props.hand} />
        <span>{useStanding(props)}</span>
      </p>
    </>
  );
}

function SeatButtons({ tableId, seat }: { tableId: string; seat: Seat }): ReactNode {
  const { t } = useLingui();
  const [, go] = usePlace();
  const changing = useTableCall(tableId, (status: Seat["status"]) =>
    changeSeat({ tableId, status }),
  );
  const change = (status: Seat["status"]) => () => changing.mutateAsync(status).catch(toast.error);
  const isPlaying = seat.status === "playing";
  const isLeaving = seat.status === "leaving";
  return (
    <fieldset className={styles.pills} aria-label={t`Your seat`} disabled={changing.isPending}>
      <button type="button" disabled={isLeaving} onClick={() => go({ sheet: "buyIn" })}>
        <CirclePlus size={16} />
        <Trans>Top up</Trans>
      </button>
      <button
        type="button"
        data-urged={!isPlaying}
        onClick={change(isPlaying ? "sittingOut" : "playing")}
      >
        {isPlaying ? <Pause size={16} /> : <Play size={16} />}
        {isPlaying ? t`Sit out` : t`Deal me in`}
      </button>
      <button type="button" disabled={isLeaving} onClick={change("leaving")}>
        <LogOut size={16} />
        <Trans>Leave</Trans>
      </button>
    </fieldset>
  );
}

function Outcome({ hand }: { hand: PokerHand | null }): ReactNode {
  const { t } = useLingui();
  const showChips = useShowChips();
  if (!hand?.result) return null;
  const { isVoid, shares } = hand.result;
  if (isVoid) return <b>{t`The hand is void. Every bet is returned.`}</b>;
  const winners = hand.players.flatMap((player, place) => {
    const { won = "0", net = "0" } = shares[place] ?? {};
    return pesos(won) > 0n ? { ...player, amount: showChips(won), isGain: pesos(net) > 0n } : [];
  });
  const lines = winners.map(({ isMe, isGain, name, amount, best }) => {
    const own = isGain ? t`You win ${amount}` : t`You get back ${amount}`;
    const line = isMe ? own : t`${name} takes ${amount}`;
    return best && winners.length === 1 ? `${line} · ${t(rankNames[best.rank])}` : line;
  });
  return <b data-won={winners.some(({ isMe, isGain }) => isMe && isGain)}>{lines.join(" · ")}</b>;
}

function useStanding({ view, hand, seat }: SeatProps): string {
  const { t } = useLingui();
  const minutes = IDLE_MINUTES;
  if (!view.table.isOpen) return t`This table is closed.`;
  if (!seat) return t`You are watching.`;
  if (seat.status === "leaving") return t`You leave when this hand ends.`;
  if (seat.status === "sittingOut")
    return t`You are sitting out. Your seat is kept for ${minutes} minutes.`;
  const isInHand = hand?.result === null && hand.players.some(({ isMe }) => isMe);
  if (!isInHand && pesos(seat.chips) === 0n) return t`You have no chips left at this table.`;
  if (!hand || hand.result) {
    const ready = view.seats.filter(
      ({ status, chips }) => status === "playing" && pesos(chips) > 0n,
    );
    return ready.length > 1 ? t`The next hand is about to start.` : t`Waiting for another player…`;
  }
  if (!isInHand) return t`You join the next hand, and post a big blind.`;
  const name = hand.players[hand.turn ?? -1]?.name;
  return name ? t`Waiting for ${name}…` : t`Showdown`;
}
