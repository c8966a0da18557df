import type { CSSProperties, ReactNode } from "react";
import { toDecimal } from "#maths/money";
import { least } from "#maths/poker/betting";
import { readTypedAmount } from "#maths/typed-amount";
import { useStatus } from "#player/session/use-status.ts";
import styles from "./controls.module.css";
import { useShowChips } from "./use-show-chips.ts";

interface AmountSliderProps {
  label: string;
  amount: bigint | undefined;
  range: { min: bigint; max: bigint; step: bigint };
  onChange(typed: string): void;
}

export function asTyped(amount: bigint): string {
  return toDecimal(amount).replace(/\.00$/, "");
}

/** Undefined while the text is no amount. The server then says what is wrong with it. */
export function useTypedAmount(typed: string): bigint | undefined {
  const reading = readTypedAmount(typed, useStatus().currency);
  return reading.ok ? reading.amount : undefined;
}

/** Its last notch is always the maximum, wherever the steps fall. */
export function AmountSlider({ label, amount, range, onChange }: AmountSliderProps): ReactNode {
  const showChips = useShowChips();
  const { min, max, step } = range;
  const notchOf = (value: bigint): number => Math.max(Number((value - min + step - 1n) / step), 0);
  const notches = notchOf(max);
  const notch = Math.min(notchOf(amount ?? min), notches);
  return (
    <input
      type="range"
      className={styles.slider}
      style={{ "--filled": `${notches === 0 ? 100 : (100 * notch) / notches}%` } as CSSProperties}
      aria-label={label}
      aria-valuetext={showChips(amount ?? min)}
      max={notches}
      value={notch}
      onChange={({ target }) => onChange(asTyped(least(min + BigInt(target.value) * step, max)))}
    />
  );
}
