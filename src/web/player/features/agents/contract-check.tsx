import type { ReactNode } from "react";
import { kindOf, useSession } from "#player/session/session-store.ts";
import { lazyPart } from "#player/ui/feature.tsx";
import { OnDemand } from "#player/ui/on-demand.tsx";

const OfferPrompt = lazyPart(() => import("./offer-prompt.tsx"), "OfferPrompt");

/** Only an agent's phone downloads the prompt. */
export function ContractCheck(): ReactNode {
  return <OnDemand>{kindOf(useSession()) === "agent" && <OfferPrompt />}</OnDemand>;
}
