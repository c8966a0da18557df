import { Trans, useLingui } from "@lingui/react/macro";
import { useQueryClient } from "@tanstack/react-query";
import { BookOpen, History, Volume2, VolumeX } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import type { DealtHand } from "#contract/dealt-hand";
import { pesos } from "#maths/money";
import { isPractice } from "#maths/poker/games";
import { demandRealityCheck, sittingQuery } from "#player/session/use-sitting.ts";
import { Button, IconButton } from "#player/ui/button.tsx";
import { PlayFigures } from "#player/ui/play-figures.tsx";
import { RealityCheck } from "#player/ui/reality-check.tsx";
import { playSound, toggleSound, useSound } from "../sound.ts";
import { BuyInSheet } from "./buy-in-sheet.tsx";
import { useCardGame } from "./card-game.ts";
import { dealtHandOf, isPlayingIn, ownPlaceIn } from "./dealt-hand.ts";
import { HandsSheet } from "./hands-sheet.tsx";
import { RulesSheet } from "./rules-sheet.tsx";
import styles from "./table-frame.module.css";
import { usePlace } from "./use-place.ts";
import { useShowChips } from "./use-show-chips.ts";
import { ownSeatOf, type View } from "./use-table.ts";

interface TableFrameProps {
  view: View;
  /** As far as the screen has shown it, which may be less than the server has played. */
  hand: DealtHand | null;
  className: string | undefined;
  children: ReactNode;
}

/** What surrounds every table: the player's figures, the reality check, sounds and sheets. */
export function TableFrame({ view, hand, className, children }: TableFrameProps): ReactNode {
  const [{ sheet }, go] = usePlace();
  const queryClient = useQueryClient();
  const seat = ownSeatOf(view);
  const place = ownPlaceIn(hand);
  const netIn = (one: DealtHand | null): bigint => pesos(one?.result?.shares[place]?.net ?? "0");
  const hasWon = netIn(hand) > 0n;
  // The net result must not give away an ending that is still to be shown.
  const unshown = netIn(dealtHandOf(view)) - netIn(hand);
  const atTable = seat && view.isFromWallet ? pesos(seat.chips) - unshown : 0n;
  const turn = hand?.turn === place && `${hand.id} ${hand.step}`;
  const isSittingOut = seat?.status === "sittingOut";

  useEffect(() => {
    if (turn || hasWon) playSound(hasWon ? "win" : "stop");
  }, [turn, hasWon]);
  useEffect(() => {
    if (turn) void queryClient.invalidateQueries({ queryKey: sittingQuery.queryKey });
  }, [turn, queryClient]);
  // The server sits a player out when a reality check falls due.
  useEffect(() => {
    if (isSittingOut) demandRealityCheck();
  }, [isSittingOut]);

  const backToTurn = turn && (
    <Button wide onClick={() => go({})}>
      <Trans>It is your turn</Trans>
    </Button>
  );
  return (
    <div className={className}>
      <div className={styles.figures}>
        <PlayFigures atTable={atTable} />
      </div>
      {children}
      <RealityCheck isBusy={isPlayingIn(hand) || view.shuffle !== null} atTable={atTable} />
      {sheet === "buyIn" && <BuyInSheet view={view} seat={seat} footer={backToTurn} />}
      {sheet === "hands" && <HandsSheet footer={backToTurn} />}
      {sheet === "rules" && <RulesSheet view={view} footer={backToTurn} />}
    </div>
  );
}

export function TableName({
  view: { table },
  isCutOff,
}: {
  view: View;
  isCutOff: boolean;
}): ReactNode {
  const { t } = useLingui();
  const showChips = useShowChips();
  const stakes = useCardGame().stakesOf(table);
  return (
    <p className={styles.tableName}>
      <b>{isPractice(table.gameId) ? t`Practice` : table.name}</b>
      <span>{stakes.map(showChips).join(" / ")}</span>
      {isCutOff && <strong role="alert">{t`Reconnecting…`}</strong>}
    </p>
  );
}

export function TableMenu({ className }: { className: string | undefined }): ReactNode {
  const { t } = useLingui();
  const [, go] = usePlace();
  const { isOn } = useSound();
  return (
    <nav className={className} aria-label={t`About this game`}>
      <IconButton label={t`Hand history`} onClick={() => go({ sheet: "hands" })}>
        <History size={20} />
      </IconButton>
      <IconButton label={t`Rules`} onClick={() => go({ sheet: "rules" })}>
        <BookOpen size={20} />
      </IconButton>
      <IconButton label={t`Sound`} aria-pressed={isOn} onClick={toggleSound}>
        {isOn ? <Volume2 size={20} /> : <VolumeX size={20} />}
      </IconButton>
    </nav>
  );
}
