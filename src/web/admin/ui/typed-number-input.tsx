import { TextInput, type TextInputProps } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { numberOf } from "#maths/typed-number";

export interface TypedNumberInputProps extends Omit<TextInputProps, "value" | "onChange"> {
  value?: number;
  onChange(value: number): void;
}

/**
 * Keeps every key that is typed, and gives NaN for what it cannot read. A masked input drops
 * keys instead, which turns 12.5 into 125 and 0,05 into 5.
 */
export function TypedNumberInput(props: TypedNumberInputProps): ReactNode {
  const { value = Number.NaN, onChange, error, ...input } = props;
  const [typed, setTyped] = useState<string>();
  const isAsTyped = typed !== undefined && Object.is(numberOf(typed), value);
  const written = Number.isNaN(value) ? "" : value.toLocaleString("en");
  const isUnreadable = isAsTyped && typed !== "" && Number.isNaN(value);
  return (
    <TextInput
      inputMode="decimal"
      maxLength={20}
      {...input}
      error={error === true && isUnreadable ? "Write it like 1,000 or 0.25." : error}
      value={isAsTyped ? typed : written}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(numberOf(target.value));
      }}
    />
  );
}

export function checkWhole(value: number, least: number, most: number): string | null {
  const isFine = Number.isInteger(value) && value >= least && value <= most;
  return isFine ? null : `Enter a whole number from ${least} to ${most.toLocaleString("en")}.`;
}

export function checkPercent(value: number): string | null {
  return value <= 100 ? null : "Enter 0 to 100, written like 0.25.";
}
