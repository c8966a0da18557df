import { Trans, useLingui } from "@lingui/react/macro";
import { BookOpen, HeartHandshake, History, ShieldCheck, Volume2, VolumeX } from "lucide-react";
import { type CSSProperties, type ReactNode, Suspense, useEffect, useState } from "react";
import type { Game } from "#contract/catalog";
import { pesos } from "#maths/money";
import { useFormat } from "#player/session/use-format.ts";
import { useSeatedChips } from "#player/session/use-own-seats.ts";
import { Balance } from "#player/ui/balance.tsx";
import { BalanceLabel } from "#player/ui/balance-label.tsx";
import { Dialog } from "#player/ui/dialog.tsx";
import { Slot } from "#player/ui/feature.tsx";
import { Fact, Facts, Stack } from "#player/ui/layout.tsx";
import { RealityCheck } from "#player/ui/reality-check.tsx";
import { showDuration } from "#player/ui/show-duration.ts";
import { SiteLink } from "#player/ui/site-link.tsx";
import styles from "./game.module.css";
import { countSecond, currentSitting } from "./sitting.ts";
import { toggleSound, useSound } from "./sound.ts";
import type { Betting } from "./use-betting.ts";

interface GameFrameProps {
  game: Game;
  betting: Pick<Betting, "phase" | "balance" | "net">;
  palette: [light: string, middle: string, dark: string];
  /** Such as "96.48%". */
  gameReturn: string;
  rules: ReactNode;
  /** What the last round came to. */
  result: ReactNode;
  controls: ReactNode;
  children: ReactNode;
}

/** What every game has around it: the player's figures, the result, the rules and the links. */
export function GameFrame(props: GameFrameProps): ReactNode {
  const { betting, palette, result, controls, children } = props;
  const [areRulesOpen, setRulesOpen] = useState(false);
  const [light, middle, dark] = palette;
  const colours = { "--game-light": light, "--game-middle": middle, "--game-dark": dark };

  return (
    <div className={styles.game} style={colours as CSSProperties}>
      <Figures betting={betting} />
      <Suspense>
        <Slot name="game" />
      </Suspense>
      {children}
      <p className={styles.result} role="status" data-testid="result">
        {betting.phase === "checking" ? (
          <Trans>Checking… You will not be charged twice.</Trans>
        ) : (
          result
        )}
      </p>
      {controls}
      <Links onRules={() => setRulesOpen(true)} />
      <RealityCheck isBusy={betting.phase !== "ready"} />
      {areRulesOpen && <RulesSheet {...props} onClose={() => setRulesOpen(false)} />}
    </div>
  );
}

function Figures({ betting }: Pick<GameFrameProps, "betting">): ReactNode {
  const { t } = useLingui();
  const { signedMoney } = useFormat();
  const chips = useSeatedChips();
  return (
    <dl className={styles.figures}>
      <div>
        <dt>
          <BalanceLabel />
        </dt>
        <dd>
          <Balance amount={betting.balance} className="accent" />
        </dd>
      </div>
      <div>
        <dt>{t`Time played`}</dt>
        <TimePlayed />
      </div>
      <div>
        <dt>{t`Net result`}</dt>
        <dd data-testid="net">{signedMoney(pesos(betting.net) + chips)}</dd>
      </div>
    </dl>
  );
}

function TimePlayed(): ReactNode {
  const [seconds, setSeconds] = useState(() => currentSitting().seconds);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setSeconds(countSecond().seconds), 1_000);
    return () => clearInterval(timer);
  }, []);
  return <dd>{showDuration(seconds)}</dd>;
}

function Links({ onRules }: { onRules(): void }): ReactNode {
  const { t } = useLingui();
  const { isOn } = useSound();
  return (
    <nav className={styles.links} aria-label={t`About this game`}>
      <button type="button" onClick={onRules}>
        <BookOpen size={18} />
        <Trans>Rules</Trans>
      </button>
      <SiteLink href="/m/fairness">
        <ShieldCheck size={18} />
        <Trans>Fairness</Trans>
      </SiteLink>
      <SiteLink href="/m/records/bets">
        <History size={18} />
        <Trans>History</Trans>
      </SiteLink>
      <SiteLink href="/m/saferPlay">
        <HeartHandshake size={18} />
        <Trans>Safer play</Trans>
      </SiteLink>
      <button type="button" aria-pressed={isOn} onClick={toggleSound}>
        {isOn ? <Volume2 size={18} /> : <VolumeX size={18} />}
        <Trans>Sound</Trans>
      </button>
    </nav>
  );
}

function RulesSheet({
  game,
  gameReturn,
  rules,
  onClose,
}: GameFrameProps & { onClose(): void }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  return (
    <Dialog title={t`Rules`} placement="bottom" onClose={onClose}>
      <Stack className={styles.rules} tabIndex={0}>
        <Facts>
          <Fact label={t`Return to player`}>{gameReturn}</Fact>
          <Fact label={t`Minimum stake`}>{money(game.minBet)}</Fact>
          <Fact label={t`Maximum stake`}>{money(game.maxBet)}</Fact>
        </Facts>
        <p>
          <Trans>
            The return is worked out exactly from the rules. It is an average over very many rounds:
            the longer you play, the more you should expect to lose.
          </Trans>
        </p>
        {rules}
        <p>
          <Trans>
            Art made with icons from game-icons.net (CC BY 3.0) and Noto Emoji (Apache 2.0).
          </Trans>
        </p>
      </Stack>
    </Dialog>
  );
}
