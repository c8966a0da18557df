import { Progress } from "@mantine/core";
import type { ReactNode } from "react";
import { pesos } from "#maths/money";

export function ShareOfCap({ liability, cap }: { liability: string; cap: string }): ReactNode {
  const percent = Number((pesos(liability) * 100n) / pesos(cap));
  const color = percent >= 80 ? "red" : undefined;
  return <Progress w={80} value={percent} color={color} aria-label="Share of the cap" />;
}
