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

const questionNames = {
  moved: "Moved",
  extra_time: "May include extra time",
  corrected: "The feed's score differs",
  no_result: "No result from the feed",
};

const holdNames = { stale: "Suspended: stale prices", dropped: "Suspended: dropped by the feed" };

export function FixtureState({ fixture }: FixtureProps): ReactNode {
  const { state, proposal, question, feedHold, isSuspended, isCorrected } = fixture;
  if (proposal) return <StateBadge tone="waiting">Needs confirming</StateBadge>;
  if (question) return <StateBadge tone="waiting">{questionNames[question.kind]}</StateBadge>;
  if (feedHold) return <StateBadge tone="inactive">{holdNames[feedHold]}</StateBadge>;
  if (isSuspended && state === "upcoming")
    return <StateBadge tone="inactive">Suspended</StateBadge>;
  const [tone, label] = states[state];
  return <StateBadge tone={tone}>{isCorrected ? `${label}, corrected` : label}</StateBadge>;
}
