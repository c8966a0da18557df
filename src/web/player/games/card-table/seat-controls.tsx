import { Trans, useLingui } from "@lingui/react/macro";
import { CirclePlus, LogOut, Pause, Play } from "lucide-react";
import type { ReactNode } from "react";
import type { DealtHand } from "#contract/dealt-hand";
import { pesos } from "#maths/money";
import { IDLE_MINUTES } from "#maths/poker/games";
import { Button } from "#player/ui/button.tsx";
import { toast } from "#player/ui/toast-store.ts";
import { useCardGame } from "./card-game.ts";
import styles from "./controls.module.css";
import { isPlayingIn } from "./dealt-hand.ts";
import { usePlace } from "./use-place.ts";
import { useShowChips } from "./use-show-chips.ts";
import {
  changeSeat,
  freeChipsOf,
  ownSeatOf,
  type Seat,
  useTableCall,
  type View,
} from "./use-table.ts";

interface SeatProps {
  view: View;
  hand: DealtHand | null;
  /** How the hand ended. */
  children?: ReactNode;
}

/** The row that the move buttons take is left for text, so that a second tap there does nothing. */
export function SeatControls(props: SeatProps): ReactNode {
  const { view } = props;
  const seat = ownSeatOf(view);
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
      <Standing {...props} />
    </>
  );
}

export function Standing(props: SeatProps): ReactNode {
  return (
    <p className={styles.standing} role="status" data-testid="result">
      {props.children}
      <span>{useStanding(props)}</span>
    </p>
  );
}

export function SeatButtons({ tableId, seat }: { tableId: string; seat: Seat }): ReactNode {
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

function useStanding({ view, hand }: SeatProps): string {
  const { t } = useLingui();
  const { fewestPlayers } = useCardGame();
  const needed = useShowChips()(view.table.chipsToPlay);
  const minutes = IDLE_MINUTES;
  const seat = ownSeatOf(view);
  if (!view.table.isOpen) return t`This table is closed.`;
  if (!seat) return t`You are watching.`;
  if (seat.status === "leaving") return t`You leave when this hand ends.`;
  if (seat.status === "sittingOut")
    return t`You are sitting out. Your seat is kept for ${minutes} minutes.`;
  if (view.shuffle) return t`Shuffling with the players' seeds…`;
  if (isPlayingIn(hand)) {
    const name = hand?.players[hand.turn ?? -1]?.name;
    return name ? t`Waiting for ${name}…` : t`Showdown`;
  }
  if (freeChipsOf(seat) === 0n) return t`You have no chips left at this table.`;
  if (!isReady(view, seat)) return t`Top up to ${needed} to be dealt in.`;
  if (hand && !hand.result) return t`You join the next hand, and post a big blind.`;
  const canStart = view.seats.filter((one) => isReady(view, one)).length >= fewestPlayers;
  return canStart ? t`The next hand is about to start.` : t`Waiting for another player…`;
}

/** A bot is topped up at the deal. */
function isReady({ table }: View, seat: Seat): boolean {
  return seat.isBot || (seat.status === "playing" && freeChipsOf(seat) >= pesos(table.chipsToPlay));
}
