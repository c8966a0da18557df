import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { Beacon } from "#contract/fairness";
import { Fact } from "./layout.tsx";

export function BeaconFact({ beacon }: { beacon?: Beacon | null }): ReactNode {
  const { t } = useLingui();
  if (!beacon) return null;
  const label = beacon.chain === "sandbox" ? t`Sandbox beacon round` : t`drand beacon round`;
  return <Fact label={label}>{beacon.round}</Fact>;
}
