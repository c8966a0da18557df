import { Trans, useLingui } from "@lingui/react/macro";
import { Minus, Plus } from "lucide-react";
import { type FormEvent, type ReactNode, useId } from "react";
import { useFormat } from "#player/session/use-format.ts";
import { isRefusedForCheck } from "#player/session/use-sitting.ts";
import { IconButton } from "#player/ui/button.tsx";
import { FieldError } from "#player/ui/field.tsx";
import { RefusalNote } from "#player/ui/refusal-link.tsx";
import styles from "./game.module.css";
import type { Betting } from "./use-betting.ts";
import type { Stake } from "./use-stake.ts";

interface BetControlsProps {
  betting: Betting;
  stake: Stake;
  bet: unknown;
  /** The word on the button, such as "Spin". */
  action: string;
  /** Locks the button: a little after a spin, or while there is nothing to bet on. */
  isResting?: boolean;
  /** Given while a round is open. The button then makes this move, and the stake is fixed. */
  onMove?(): void;
}

export function BetControls({
  betting,
  stake,
  bet,
  action,
  isResting,
  onMove,
}: BetControlsProps): ReactNode {
  const { t } = useLingui();
  const { symbol } = useFormat();
  const problemId = useId();
  const isPlaying = betting.phase !== "ready";
  const isLocked = isPlaying || isResting || !(onMove || stake.amount);
  const isStakeFixed = isPlaying || onMove !== undefined;

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (isLocked) return;
    if (onMove) onMove();
    else if (stake.amount) betting.place(stake.amount, bet);
  }

  return (
    <form
      className={styles.controls}
      noValidate
      onSubmit={submit}
      // A held Enter key would be autoplay.
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
    >
      <div className={styles.stake}>
        <IconButton label={t`Lower the stake`} disabled={isStakeFixed} onClick={stake.lower}>
          <Minus size={20} />
        </IconButton>
        <label>
          <Trans>Stake ({symbol})</Trans>
          <input
            inputMode="decimal"
            autoComplete="off"
            maxLength={40}
            readOnly={isStakeFixed}
            aria-invalid={Boolean(stake.problem)}
            aria-describedby={stake.problem && problemId}
            value={stake.typed}
            onChange={(event) => stake.setTyped(event.target.value)}
          />
        </label>
        <IconButton label={t`Raise the stake`} disabled={isStakeFixed} onClick={stake.raise}>
          <Plus size={20} />
        </IconButton>
      </div>
      <button type="submit" className={styles.action} aria-disabled={isLocked} data-commits>
        {action}
      </button>
      <div className={styles.problem}>
        {stake.problem ? (
          <FieldError id={problemId}>{stake.problem}</FieldError>
        ) : (
          <Refused refusal={betting.refusal} />
        )}
      </div>
    </form>
  );
}

export function Refused({ refusal }: { refusal: unknown }): ReactNode {
  // The reality check speaks for itself, in a dialog.
  return isRefusedForCheck(refusal) ? null : <RefusalNote error={refusal} />;
}
