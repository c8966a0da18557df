import { Badge } from "@mantine/core";
import type { ReactNode } from "react";

const colours = { active: "teal", waiting: "blue", inactive: "gray" };

export type Tone = keyof typeof colours;

interface StateBadgeProps {
  tone: Tone;
  children: ReactNode;
}

/** Only its dot is coloured, because small coloured text falls short of WCAG AA. */
export function StateBadge({ tone, children }: StateBadgeProps): ReactNode {
  return (
    <Badge variant="dot" color={colours[tone]} miw="max-content">
      {children}
    </Badge>
  );
}
