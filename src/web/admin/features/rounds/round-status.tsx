import type { ReactNode } from "react";
import type { RoundItem } from "#contract/admin/rounds";
import { StateBadge } from "../../ui/state-badge.tsx";

export const statusNames = {
  open: "Open",
  settled: "Settled",
  refunded: "Refunded",
  reversed: "Reversed",
};

const tones = {
  open: "waiting",
  settled: "active",
  refunded: "inactive",
  reversed: "inactive",
} as const;

export function RoundStatus({ status }: Pick<RoundItem, "status">): ReactNode {
  return <StateBadge tone={tones[status]}>{statusNames[status]}</StateBadge>;
}
