import { Trans, useLingui } from "@lingui/react/macro";
import { ReceiptText } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Game } from "#contract/catalog";
import { isBingoId } from "#maths/games/bingo/definition";
import { pesos, sumOf } from "#maths/money";
import { useFormat } from "#player/session/use-format.ts";
import { GameLoading } from "#player/ui/game-loading.tsx";
import { Loaded } from "#player/ui/states.tsx";
import { Refused } from "../bet-controls.tsx";
import gameStyles from "../game.module.css";
import { GameFrame } from "../game-frame.tsx";
import { PayoutLine } from "../payout-line.tsx";
import { BeaconWait } from "../pieces/beacon-wait.tsx";
import { playSound } from "../sound.ts";
import { BetsSheet } from "./bets-sheet.tsx";
import styles from "./table.module.css";
import type { TableReply } from "./table-query.ts";
import { betsIn, type Table, useTableNow, useTableQuery } from "./use-table.ts";
import { type TableBets, useTableBets } from "./use-table-bets.ts";

export interface Seat {
  game: Game;
  table: Table;
  bets: TableBets;
}

interface SeatedProps {
  game: Game;
  screen(seat: Seat): ReactNode;
}

/** Joins a table, and keeps its screen up through a lost connection. */
export function Seated(props: SeatedProps): ReactNode {
  const query = useTableQuery(props.game.gameId);
  if (query.data) return <Ticking {...props} reply={query.data} isCutOff={query.isError} />;
  return (
    <Loaded
      query={query}
      skeleton={<GameLoading gameId={props.game.gameId} coverUrl={props.game.iconUrl} />}
    >
      {() => null}
    </Loaded>
  );
}

function Ticking(props: SeatedProps & { reply: TableReply; isCutOff: boolean }): ReactNode {
  const { game, screen: Screen } = props;
  const table = useTableNow(props.reply, props.isCutOff);
  return <Screen game={game} table={table} bets={useTableBets(game.gameId, table)} />;
}

interface TableFrameProps {
  seat: Seat;
  palette: [light: string, middle: string, dark: string];
  gameReturn: string;
  rules: ReactNode;
  /** Takes the place of the result line, when the player must know something first. */
  notice?: ReactNode;
  controls: ReactNode;
  children: ReactNode;
}

export function TableFrame(props: TableFrameProps): ReactNode {
  const { seat, notice, controls, children, ...look } = props;
  const { game, table, bets } = seat;
  const isWatching = table.phase === "showing" && betsIn(table, table.round.round).length > 0;
  const phase = bets.phase === "ready" && isWatching ? "showing" : bets.phase;
  return (
    <GameFrame
      {...look}
      game={game}
      betting={{ ...bets, phase }}
      result={notice || <Standing {...seat} />}
      controls={
        <div className={styles.controls}>
          {controls}
          <div className={gameStyles.problem}>
            <Refused refusal={bets.refusal} />
          </div>
        </div>
      }
    >
      <RoundBar {...seat} />
      {children}
    </GameFrame>
  );
}

function RoundBar(seat: Seat): ReactNode {
  const { t } = useLingui();
  const [isSheetOpen, setSheetOpen] = useState(false);
  const { phase, round, next, now, isCutOff } = seat.table;
  const isBetting = phase === "betting";
  const left = Date.parse(isBetting ? round.closesAt : next.opensAt) - now;
  const seconds = Math.max(Math.ceil(left / 1_000), 0);
  const share = isBetting ? left / (Date.parse(round.closesAt) - Date.parse(round.opensAt)) : 0;
  const closed = phase === "waiting" ? t`Closed` : t`Closed. Next round in ${seconds} s`;
  const timing = isBetting ? t`Bets close in ${seconds} s` : closed;
  const number = round.round;

  return (
    <div className={styles.bar} data-phase={phase} data-testid="round-bar">
      <div>
        <strong role="timer">{isCutOff ? t`Reconnecting…` : timing}</strong>
        <small>
          {isBingoId(seat.game.gameId)
            ? t`Automated room · game ${number}`
            : t`Automated table · round ${number}`}
        </small>
      </div>
      <button type="button" onClick={() => setSheetOpen(true)}>
        <ReceiptText size={18} />
        <Trans>My bets</Trans>
      </button>
      <i style={{ transform: `scaleX(${Math.min(share, 1)})` }} />
      {phase === "waiting" && round.beacon && <BeaconWait beacon={round.beacon} now={now} />}
      {isSheetOpen && <BetsSheet {...seat} onClose={() => setSheetOpen(false)} />}
    </div>
  );
}

/** What has become of the member's latest bets. Amounts are the server's, never worked out here. */
function Standing({ table, bets }: Seat): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const followed = betsIn(table, bets.followedRound);
  const stake = sumOf(followed.map((bet) => pesos(bet.stake)));
  const payout = sumOf(followed.map((bet) => pesos(bet.payout)));
  const isPaid = followed.length > 0 && followed.every((bet) => bet.status === "settled");
  const staked = money(stake);
  useEffect(() => {
    if (isPaid) playSound(payout > stake ? "win" : "stop");
  }, [isPaid]);

  if (bets.phase === "sending") return t`Sending…`;
  if (followed.length === 0) return t`You have no bet on this round.`;
  if (!isPaid) return t`Accepted: ${staked}`;
  return (
    <span className={styles.paid}>
      {bets.followedRound !== table.round.round && <small>{t`Your last round:`}</small>}
      <PayoutLine stake={stake} payout={payout} />
    </span>
  );
}
