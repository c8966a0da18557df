import { NumberInput, type NumberInputProps } from "@mantine/core";
import type { ReactNode } from "react";

export function OrderInput(props: NumberInputProps): ReactNode {
  return (
    <NumberInput
      label="Order"
      description="Lower numbers come first."
      allowDecimal={false}
      allowNegative={false}
      hideControls
      {...props}
    />
  );
}
