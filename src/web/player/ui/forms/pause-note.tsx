import { Plural } from "@lingui/react/macro";
import { Info } from "lucide-react";
import type { ReactNode } from "react";
import { useStatus } from "../../session/use-status.ts";
import { Callout } from "../layout.tsx";

/** For each form that replaces a password or a number. */
export function PauseNote(): ReactNode {
  const hours = useStatus().withdrawalPauseHours;
  if (hours === 0) return null;
  return (
    <Callout icon={<Info size={20} />}>
      <Plural
        value={hours}
        one="To protect your money, this change pauses withdrawals for # hour."
        other="To protect your money, this change pauses withdrawals for # hours."
      />
    </Callout>
  );
}
