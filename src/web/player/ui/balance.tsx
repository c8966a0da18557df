import { useLingui } from "@lingui/react/macro";
import { Eye, EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { classNames } from "#shared/class-names.ts";
import { toggleBalance, useBalanceHidden } from "../session/balance-visibility.ts";
import { useFormat } from "../session/use-format.ts";
import { IconButton } from "./button.tsx";

// Always six, so that the mask does not tell the balance's length.
const MASK = "******";

/** An amount of the member's own money, which they may choose to hide. */
export function Balance({
  amount,
  className,
}: {
  amount: string | undefined;
  className?: string;
}): ReactNode {
  const { money } = useFormat();
  const isHidden = useBalanceHidden();
  const shown = amount === undefined ? "…" : money(amount);
  return (
    <span className={classNames("figures", className)} data-testid="balance">
      {isHidden ? MASK : shown}
    </span>
  );
}

export function BalanceToggle(): ReactNode {
  const { t } = useLingui();
  const isHidden = useBalanceHidden();
  return (
    <IconButton
      label={isHidden ? t`Show balance` : t`Hide balance`}
      className="muted"
      onClick={toggleBalance}
    >
      {isHidden ? <EyeOff size={20} /> : <Eye size={20} />}
    </IconButton>
  );
}
