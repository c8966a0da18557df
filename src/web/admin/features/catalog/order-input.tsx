import type { NumberInputProps } from "@mantine/core";
import type { ReactNode } from "react";
import { WholeInput } from "../../ui/number-inputs.tsx";

export function OrderInput(props: NumberInputProps): ReactNode {
  return <WholeInput label="Order" description="Lower numbers come first." {...props} />;
}
