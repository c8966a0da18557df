import { Trans, useLingui } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import { useFormat } from "#player/session/use-format.ts";
import { ButtonLink } from "#player/ui/button.tsx";
import { Fact, Facts } from "#player/ui/layout.tsx";
import { Loaded, Skeleton } from "#player/ui/states.tsx";
import { Tabs } from "#player/ui/tabs.tsx";
import { useStatement } from "./use-safeguards.ts";

export function Statement(): ReactNode {
  const { t } = useLingui();
  const { money, signedMoney } = useFormat();
  const [days, setDays] = useState("30");
  const query = useStatement(days);
  const options = [
    { value: "7", label: t`7 days` },
    { value: "30", label: t`30 days` },
    { value: "365", label: t`12 months` },
  ];
  return (
    <>
      <Tabs label={t`Period`} options={options} value={days} onChange={setDays} />
      <Loaded query={query} skeleton={<Skeleton height={294} />}>
        {(statement) => (
          <Facts>
            <Fact label={t`Net result`}>
              <strong className="accent">{signedMoney(statement.net)}</strong>
            </Fact>
            <Fact label={t`Deposited`}>{money(statement.deposits)}</Fact>
            <Fact label={t`Withdrawn`}>{money(statement.withdrawals)}</Fact>
            <Fact label={t`Staked`}>{money(statement.stakes)}</Fact>
            <Fact label={t`Paid out`}>{money(statement.payouts)}</Fact>
            <Fact label={t`Bets`}>{statement.rounds}</Fact>
            <Fact label={t`Days played`}>{statement.daysPlayed}</Fact>
          </Facts>
        )}
      </Loaded>
      <ButtonLink href="/m/records/transactions" variant="outline" wide>
        <Trans>See every transaction</Trans>
      </ButtonLink>
    </>
  );
}
