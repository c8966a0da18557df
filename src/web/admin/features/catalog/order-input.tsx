import type { ReactNode } from "react";
import { TypedNumberInput, type TypedNumberInputProps } from "../../ui/typed-number-input.tsx";

export function OrderInput(props: TypedNumberInputProps): ReactNode {
  return <TypedNumberInput label="Order" description="Lower numbers come first." {...props} />;
}
