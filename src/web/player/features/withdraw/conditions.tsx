import { useLingui } from "@lingui/react/macro";
import { CircleAlert, CreditCard, Dices, IdCard, KeyRound, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { WithdrawalOverview } from "#contract/withdrawals";
import { List, Row } from "#player/ui/list.tsx";
import { ApiError } from "#shared/api-error.ts";
import { errorMessage } from "#shared/i18n.ts";

/** Each thing that is missing, as a link to the page that puts it right. */
export function Conditions({ conditions }: Pick<WithdrawalOverview, "conditions">): ReactNode {
  const { t } = useLingui();
  if (conditions.length === 0) return null;
  const places: Record<string, [LucideIcon, string]> = {
    "/m/identity": [IdCard, t`Identity check`],
    "/m/securityCenter": [KeyRound, t`Security centre`],
    "/m/withdraw/accounts": [CreditCard, t`Payout account`],
    "/m/home": [Dices, t`Stake your deposit once`],
    "/m/records/withdrawals": [CircleAlert, t`Daily limit`],
  };
  return (
    <List>
      {conditions.map((condition) => {
        const [Icon, title] = places[condition.link] ?? [CircleAlert, t`Customer service`];
        const detail = errorMessage(new ApiError(422, condition));
        return (
          <Row
            key={condition.errorCode}
            icon={<Icon />}
            title={title}
            detail={detail}
            href={condition.link}
          />
        );
      })}
    </List>
  );
}
