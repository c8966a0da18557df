import { Trans, useLingui } from "@lingui/react/macro";
import { useQueryClient } from "@tanstack/react-query";
import { BookOpen, History, Volume2, VolumeX } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { pesos } from "#maths/money";
import { demandRealityCheck, sittingQuery } from "#player/session/use-sitting.ts";
import { Button, IconButton } from "#player/ui/button.tsx";
import { PlayFigures } from "#player/ui/play-figures.tsx";
import { RealityCheck } from "#player/ui/reality-check.tsx";
import { playSound, toggleSound, useSound } from "../sound.ts";
import { BuyInSheet } from "./buy-in-sheet.tsx";
import { Felt } from "./felt.tsx";
import { HandsSheet } from "./hands-sheet.tsx";
import { MoveControls } from "./move-controls.tsx";
import { RulesSheet } from "./rules-sheet.tsx";
import { SeatControls } from "./seat-controls.tsx";
import styles from "./table-screen.module.css";
import type { View } from "./use-holdem.ts";
import { usePlace } from "./use-place.ts";
import { useShowChips } from "./use-show-chips.ts";
import { useShownHand } from "./use-shown-hand.ts";

export function TableScreen({ view, isCutOff }: { view: View; isCutOff: boolean }): ReactNode {
  const [{ sheet }, go] = usePlace();
  const queryClient = useQueryClient();
  const hand = useShownHand(view.hand);
  const { choices, table } = view;
  const seat = view.seats.find(({ position }) => position === view.myPosition);
  const place = hand?.players.findIndex((player) => player.isMe) ?? -1;
  const isInHand = place >= 0 && !hand?.result;
  const hasWon = pesos(hand?.result?.shares[place]?.net ?? "0") > 0n;
  // While the board runs out, the net result must not give the ending away.
  const unshown = isInHand ? pesos(view.hand?.result?.shares[place]?.net ?? "0") : 0n;
  const atTable = seat && view.isFromWallet ? pesos(seat.chips) - unshown : 0n;
  const turn = choices && `${hand?.id} ${hand?.step}`;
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

  const backToTurn = choices && (
    <Button wide onClick={() => go({})}>
      <Trans>It is your turn</Trans>
    </Button>
  );
  return (
    <div className={styles.screen}>
      <div className={styles.figures}>
        <PlayFigures atTable={atTable} />
      </div>
      <div className={styles.room}>
        <Corners view={view} isCutOff={isCutOff} />
        <Felt view={view} hand={hand} />
      </div>
      <div className={styles.controls}>
        {choices && hand ? (
          <MoveControls key={turn} table={table} hand={hand} choices={choices} />
        ) : (
          <SeatControls view={view} hand={hand} seat={seat} />
        )}
      </div>
      <RealityCheck isBusy={isInHand} atTable={atTable} />
      {sheet === "buyIn" && <BuyInSheet view={view} seat={seat} footer={backToTurn} />}
      {sheet === "hands" && <HandsSheet footer={backToTurn} />}
      {sheet === "rules" && <RulesSheet view={view} footer={backToTurn} />}
    </div>
  );
}

function Corners({ view: { table }, isCutOff }: { view: View; isCutOff: boolean }): ReactNode {
  const { t } = useLingui();
  const showChips = useShowChips();
  const [, go] = usePlace();
  const { isOn } = useSound();
  const isPractice = table.gameId === "holdem-practice";
  return (
    <>
      <p className={styles.tableName}>
        <b>{isPractice ? t`Practice` : table.name}</b>
        {`${showChips(table.smallBlind)} / ${showChips(table.bigBlind)}`}
        {isCutOff && <strong role="alert">{t`Reconnecting…`}</strong>}
      </p>
      <nav aria-label={t`About this game`}>
        <IconButton
          label={t`Rules`}
          className={styles.rules}
          onClick={() => go({ sheet: "rules" })}
        >
          <BookOpen size={20} />
        </IconButton>
        <IconButton
          label={t`Hand history`}
          className={styles.history}
          onClick={() => go({ sheet: "hands" })}
        >
          <History size={20} />
        </IconButton>
        <IconButton
          label={t`Sound`}
          className={styles.sound}
          aria-pressed={isOn}
          onClick={toggleSound}
        >
          {isOn ? <Volume2 size={20} /> : <VolumeX size={20} />}
        </IconButton>
      </nav>
    </>
  );
}
