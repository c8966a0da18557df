import { Trans, useLingui } from "@lingui/react/macro";
import { RotateCw, Undo2, X } from "lucide-react";
import type { ReactNode } from "react";
import { type Money, showAmount } from "#maths/money";
import { useFormat } from "#player/session/use-format.ts";
import { Button, IconButton } from "#player/ui/button.tsx";
import styles from "./table.module.css";
import type { Chips } from "./use-chips.ts";

export function chipText(amount: Money): string {
  return showAmount(amount).replace(/\.00$/, "").replace(/,000$/, "K");
}

export function ChipControls({
  chips,
  isSending,
}: {
  chips: Chips;
  isSending: boolean;
}): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const { laid, lastRound, isLocked, replace } = chips;
  const isBare = laid.length === 0;
  return (
    <>
      <fieldset className={styles.rack} aria-label={t`Chip value`}>
        {chips.values.map((value) => (
          <button
            key={value}
            type="button"
            aria-label={money(value)}
            aria-pressed={value === chips.chosen}
            onClick={() => chips.choose(value)}
          >
            {chipText(value)}
          </button>
        ))}
      </fieldset>
      <div className={styles.actions}>
        <IconButton
          label={t`Take back the last chip`}
          disabled={isBare || isSending}
          onClick={() => replace(laid.slice(0, -1))}
        >
          <Undo2 size={20} />
        </IconButton>
        <IconButton label={t`Clear`} disabled={isBare || isSending} onClick={() => replace([])}>
          <X size={20} />
        </IconButton>
        <IconButton
          label={t`Lay my last round's chips`}
          disabled={isLocked || lastRound.length === 0}
          onClick={() => replace(lastRound)}
        >
          <RotateCw size={20} />
        </IconButton>
        <Button busy={isSending} disabled={isLocked || isBare} onClick={chips.confirm}>
          <Trans>Confirm</Trans>
        </Button>
      </div>
    </>
  );
}
