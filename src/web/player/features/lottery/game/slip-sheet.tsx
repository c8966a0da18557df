import { Plural, Trans, useLingui } from "@lingui/react/macro";
import { Minus, Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { sumOf } from "#maths/money";
import { useFormat } from "#player/session/use-format.ts";
import { Button, IconButton } from "#player/ui/button.tsx";
import { Dialog } from "#player/ui/dialog.tsx";
import { TextField } from "#player/ui/field.tsx";
import { Fact, Facts, Stack } from "#player/ui/layout.tsx";
import { RefusalNote } from "#player/ui/refusal-link.tsx";
import { playName, showOdds, showPick } from "#shared/play-names.ts";
import { Countdown } from "../countdown.tsx";
import { EMPTY_SLIP } from "../stored-slip.ts";
import type { Game } from "../use-lottery.ts";
import styles from "./game.module.css";
import { LARGEST_MULTIPLIER, type Slip } from "./use-slip.ts";

interface SlipProps {
  game: Game;
  slip: Slip;
}

const costOf = ({ lines }: Slip): bigint => sumOf(lines.map((line) => line.cost));

export function SlipBar({ game, slip }: SlipProps): ReactNode {
  const { money } = useFormat();
  const count = slip.lines.length;
  return (
    <div className={styles.bar}>
      <p role="status">
        <small className="muted">
          <Plural value={count} _0="Your slip is empty" one="# line" other="# lines" />
        </small>
        <strong>{money(costOf(slip))}</strong>
      </p>
      <Button disabled={count === 0} onClick={() => slip.change({ isOpen: true })}>
        <Trans>Review slip</Trans>
      </Button>
      {slip.isOpen && <SlipSheet game={game} slip={slip} />}
    </div>
  );
}

function SlipSheet({ game, slip }: SlipProps): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const close = (): void => slip.change({ isOpen: false });
  return (
    <Dialog
      title={t`Your slip`}
      placement="bottom"
      onClose={close}
      footer={<Purchase game={game} slip={slip} />}
    >
      <ol className={styles.lines}>
        {slip.lines.map((line, place) => {
          const [pick, win] = [showPick(line.pick), money(line.win)];
          return (
            <li key={String(place)}>
              <p>
                <strong>{pick}</strong>
                <small className="muted">
                  {playName(line.play)} · {money(line.cost)} {showOdds(line.odds)}
                </small>
              </p>
              <small>{t`Pays ${win}`}</small>
              <IconButton label={t`Remove ${pick}`} onClick={() => slip.remove(place)}>
                <Trash2 size={18} />
              </IconButton>
            </li>
          );
        })}
      </ol>
      <Button variant="quiet" size="small" onClick={() => slip.change(EMPTY_SLIP)}>
        <Trans>Clear the slip</Trans>
      </Button>
    </Dialog>
  );
}

function Purchase({ game, slip }: SlipProps): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const { issue } = game;
  const cost = money(costOf(slip));
  const [bestWin = 0n] = slip.lines.map(({ win }) => win).sort((one, other) => Number(other - one));
  return (
    <Stack className={styles.purchase}>
      <Multiplier slip={slip} />
      <Facts>
        <Fact label={t`${issue} closes in`}>
          <Countdown game={game} />
        </Fact>
        <Fact label={t`Possible win, best line`}>{money(bestWin)}</Fact>
      </Facts>
      {slip.isChecking && <p role="status">{t`Checking… You will not be charged twice.`}</p>}
      <RefusalNote error={slip.refusal} />
      <Button wide busy={slip.isBuying} disabled={!slip.hasMultiplier} onClick={slip.buy}>
        <Trans>Buy for {cost}</Trans>
      </Button>
    </Stack>
  );
}

function Multiplier({ slip }: { slip: Slip }): ReactNode {
  const { t } = useLingui();
  function step(by: number): void {
    const next = (slip.hasMultiplier ? Number(slip.multiplier) : 0) + by;
    slip.change({ multiplier: String(Math.min(LARGEST_MULTIPLIER, Math.max(1, next))) });
  }
  return (
    <TextField
      label={t`Multiplier`}
      inputMode="numeric"
      autoComplete="off"
      error={
        slip.hasMultiplier ? undefined : t`Use a whole number from 1 to ${LARGEST_MULTIPLIER}.`
      }
      value={slip.multiplier}
      onChange={(event) => slip.change({ multiplier: event.target.value })}
      leading="×"
      trailing={
        <>
          <IconButton label={t`Lower the multiplier`} onClick={() => step(-1)}>
            <Minus size={18} />
          </IconButton>
          <IconButton label={t`Raise the multiplier`} onClick={() => step(1)}>
            <Plus size={18} />
          </IconButton>
        </>
      }
    />
  );
}
