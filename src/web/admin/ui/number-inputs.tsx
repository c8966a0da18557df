import { NumberInput, type NumberInputProps } from "@mantine/core";
import { type ReactNode, useState } from "react";

export function WholeInput(props: NumberInputProps): ReactNode {
  return <NumberInput allowDecimal={false} allowNegative={false} hideControls {...props} />;
}

/** A whole number with commas between its thousands. */
export function ThousandsInput(props: NumberInputProps): ReactNode {
  return <WholeInput thousandSeparator="," {...props} />;
}

/** Mantine reports "0.50" as text until the field is left, and Enter submits the form before that. */
export function PercentInput({ value, onChange, ...input }: NumberInputProps): ReactNode {
  const [typed, setTyped] = useState<string | number>("");
  const numberOf = (text: string | number): string | number => (text === "" ? text : Number(text));

  function change(text: string | number): void {
    setTyped(text);
    onChange?.(numberOf(text));
  }

  return (
    <NumberInput
      decimalScale={2}
      allowNegative={false}
      hideControls
      {...input}
      value={numberOf(typed) === value ? typed : value}
      onChange={change}
    />
  );
}
