import type { ComponentProps, ReactNode } from "react";
import { useFormat } from "../../session/use-format.ts";
import { Input } from "./form.tsx";

/** A form's `amount`, sent as it is typed. The server reads it, and says what is wrong with it. */
export function AmountInput(props: Omit<ComponentProps<typeof Input>, "name">): ReactNode {
  const { symbol } = useFormat();
  return (
    <Input
      name="amount"
      leading={symbol}
      inputMode="decimal"
      autoComplete="off"
      maxLength={40}
      {...props}
    />
  );
}
