import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { readTypedAmount } from "#maths/typed-amount";
import { useFormat } from "#player/session/use-format.ts";
import { useStatus } from "#player/session/use-status.ts";
import { amountProblems } from "#player/ui/amount-problems.ts";
import { TextField } from "#player/ui/field.tsx";
import { Chips } from "#player/ui/tabs.tsx";
import styles from "./slip.module.css";

const SHORTCUTS = ["20", "50", "100", "500"];

interface StakeFieldProps {
  label: string;
  value: string;
  hasShortcuts: boolean;
  onChange(typed: string): void;
}

export function StakeField({ label, value, hasShortcuts, onChange }: StakeFieldProps): ReactNode {
  const { t } = useLingui();
  const { symbol } = useFormat();
  const reading = readTypedAmount(value, useStatus().currency);
  return (
    <>
      <TextField
        label={label}
        leading={symbol}
        inputMode="decimal"
        autoComplete="off"
        maxLength={20}
        value={value}
        error={reading.ok || value === "" ? undefined : t(amountProblems[reading.problem])}
        onChange={(event) => onChange(event.target.value)}
      />
      {hasShortcuts && (
        <Chips
          label={t`Usual amounts`}
          className={styles.shortcuts}
          options={SHORTCUTS.map((amount) => ({ value: amount, label: `${symbol}${amount}` }))}
          value={value}
          onChange={onChange}
        />
      )}
    </>
  );
}
