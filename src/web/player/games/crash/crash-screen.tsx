import { Trans, useLingui } from "@lingui/react/macro";
import { type ReactNode, useEffect, useState } from "react";
import type { Game } from "#contract/catalog";
import { multiplied } from "#maths/games/counting";
import { CRASH_TARGETS, crashReturn } from "#maths/games/crash/crash";
import { showPercent } from "#maths/games/fraction";
import { pesos, toDecimal } from "#maths/money";
import { readTypedAmount } from "#maths/typed-amount";
import { useFormat } from "#player/session/use-format.ts";
import { FieldError } from "#player/ui/field.tsx";
import { GameLoading } from "#player/ui/game-loading.tsx";
import { SiteLink } from "#player/ui/site-link.tsx";
import { Loaded } from "#player/ui/states.tsx";
import { useNow } from "#player/ui/use-now.ts";
import { ApiError } from "#shared/api-error.ts";
import { errorMessage } from "#shared/i18n.ts";
import { BetControls } from "../bet-controls.tsx";
import { GameFrame } from "../game-frame.tsx";
import { PayoutLine } from "../payout-line.tsx";
import { playSound } from "../sound.ts";
import { useStake } from "../use-stake.ts";
import styles from "./crash.module.css";
import { CrashRules } from "./crash-rules.tsx";
import { type Flight, flightAt, isRiding } from "./flight.ts";
import { Sky } from "./sky.tsx";
import { type CrashView, useCrash } from "./use-crash.ts";
import { useCrashBets } from "./use-crash-bets.ts";

const TICK = 100;
const SOUNDS: Partial<Record<Flight["phase"], number[]>> = {
  flying: [220, 277, 330, 440],
  crashed: [196, 131, 87],
};

export function CrashScreen({ game }: { game: Game }): ReactNode {
  const query = useCrash();
  const isWithdrawn = query.error instanceof ApiError && query.error.status === 404;
  if (query.data && !isWithdrawn)
    return <Cockpit game={game} view={query.data} isCutOff={query.isError} />;
  if (isWithdrawn) return <FieldError>{errorMessage(query.error)}</FieldError>;
  return (
    <Loaded query={query} skeleton={<GameLoading gameId={game.gameId} coverUrl={game.iconUrl} />}>
      {() => null}
    </Loaded>
  );
}

/** Blank means no target below the highest. Gives nothing for text that is no target. */
function readTarget(typed: string): number | undefined {
  const text = typed.replace(/[x×\s]/gi, "");
  if (text === "") return CRASH_TARGETS.highest;
  const reading = readTypedAmount(text);
  const target = reading.ok ? Number(toDecimal(reading.amount)) : 0;
  return target >= CRASH_TARGETS.lowest && target <= CRASH_TARGETS.highest ? target : undefined;
}

function showTarget(target: number): string {
  return target === CRASH_TARGETS.highest ? "" : String(target);
}

function Cockpit({
  game,
  view,
  isCutOff,
}: {
  game: Game;
  view: CrashView;
  isCutOff: boolean;
}): ReactNode {
  const { t } = useLingui();
  const { current, bet, clockLead } = view;
  const { round } = current;
  const flight = flightAt(current, useNow(TICK) + clockLead);
  const betting = useCrashBets(view);
  const stake = useStake(game);
  const [typedTarget, setTypedTarget] = useState("");
  const target = readTarget(typedTarget);
  const isOn = bet?.round === round && bet.status === "open";
  const shownTarget = isOn ? showTarget(bet.target) : typedTarget;
  const mayCashOut = isRiding(bet, round, flight);
  const mayBet = flight.phase === "betting" && !isOn && target !== undefined;
  useEffect(() => playSound(SOUNDS[flight.phase] ?? []), [flight.phase]);

  return (
    <GameFrame
      game={game}
      betting={{ ...betting, phase: betting.phase === "ready" && isOn ? "showing" : betting.phase }}
      palette={["#ff8ac6", "#4a1273", "#12052b"]}
      gameReturn={showPercent(crashReturn(CRASH_TARGETS.lowest))}
      rules={<CrashRules round={current} />}
      result={isCutOff ? t`Reconnecting…` : <Standing view={view} flight={flight} />}
      controls={
        <BetControls
          {...{ betting, stake }}
          bet={{ round, target }}
          action={isOn && flight.phase !== "crashed" ? t`Cash out` : t`Bet`}
          isResting={!mayBet && !mayCashOut}
          onMove={isOn ? () => betting.cashOut(round) : undefined}
        />
      }
    >
      <Results results={view.results} />
      <Sky round={current} clockLead={clockLead} />
      <label className={styles.target}>
        <span>{t`Cash out by itself at`}</span>
        <input
          inputMode="decimal"
          autoComplete="off"
          maxLength={12}
          placeholder={t`Off`}
          readOnly={isOn}
          aria-invalid={target === undefined}
          value={shownTarget}
          onChange={(event) => setTypedTarget(event.target.value)}
        />
        {shownTarget && <b aria-hidden>×</b>}
      </label>
      {target === undefined && (
        <div className={styles.problem}>
          <FieldError>
            <Trans>Give a multiplier from 1.01 to 1,000, or leave it empty.</Trans>
          </FieldError>
        </div>
      )}
    </GameFrame>
  );
}

function Results({ results }: Pick<CrashView, "results">): ReactNode {
  const { t } = useLingui();
  return (
    <nav className={styles.results} aria-label={t`Last results, newest first`}>
      {results.map(({ round, crashPoint }) => (
        <SiteLink key={round} href={`/m/fairness?table=crash&sharedRound=${round}`}>
          <span data-high={crashPoint >= 2}>{`${crashPoint.toFixed(2)}×`}</span>
        </SiteLink>
      ))}
    </nav>
  );
}

/** What has become of the member's last bet. */
function Standing({
  view: { bet, current },
  flight,
}: {
  view: CrashView;
  flight: Flight;
}): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  if (
    !bet ||
    bet.round < current.round - 1 ||
    bet.status === "refunded" ||
    bet.status === "reversed"
  ) {
    return flight.phase === "betting" ? t`Bet before it takes off` : t`Bets open after this round`;
  }
  const stake = pesos(bet.stake);
  if (bet.status === "settled") {
    return (
      <span className={styles.paid}>
        {bet.round !== current.round && <small>{t`Your last round:`}</small>}
        <PayoutLine stake={stake} payout={pesos(bet.payout)} />
      </span>
    );
  }
  const at = bet.cashedOutAt ?? Math.min(flight.multiplier, bet.target);
  const [multiplier, worth] = [at.toFixed(2), money(multiplied(stake, at))];
  if (bet.cashedOutAt !== null) return t`Cashed out at ${multiplier}×: ${worth}`;
  if (flight.phase === "crashed") return t`Settling…`;
  if (flight.phase !== "flying") return t`Accepted: ${worth}`;
  if (at === bet.target) return t`Cashing out at your ${multiplier}×…`;
  // Read aloud, a figure that changes ten times a second would drown everything else.
  return <span aria-hidden>{t`Cash out now for ${worth}`}</span>;
}
