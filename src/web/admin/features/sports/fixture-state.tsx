import type { ReactNode } from "react";
import type { FixtureRow } from "#contract/admin/sports";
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
