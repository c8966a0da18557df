import { Progress } from "@mantine/core";
import type { ReactNode } from "react";
import type { FixtureRow } from "#contract/admin/sports";
import { pesos } from "#maths/money";
import { StateBadge } from "../../ui/state-badge.tsx";

export interface FixtureProps {
  fixture: FixtureRow;
}

const states = {
  upcoming: ["active", "Open"],
  started: ["waiting", "Needs its result"],
  settling: ["waiting", "Settling"],
  settled: ["inactive", "Settled"],
} as const;

export function FixtureState({ fixture }: FixtureProps): ReactNode {
  const { state, proposal, isSuspended, isCorrected } = fixture;
  if (proposal) return <StateBadge tone="waiting">Needs confirming</StateBadge>;
  if (isSuspended && state === "upcoming")
    return <StateBadge tone="inactive">Suspended</StateBadge>;
  const [tone, label] = states[state];
  return <StateBadge tone={tone}>{isCorrected ? `${label}, corrected` : label}</StateBadge>;
}

export function ShareOfCap({ liability, cap }: { liability: string; cap: string }): ReactNode {
  const percent = Number((pesos(liability) * 100n) / pesos(cap));
  const color = percent >= 80 ? "red" : undefined;
  return <Progress w={80} value={percent} color={color} aria-label="Share of the cap" />;
}
