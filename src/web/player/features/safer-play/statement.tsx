import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import { Trans, useLingui } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { ReplyOf } from "#contract/endpoint";
import type { readStatement } from "#contract/protection";
import { downloadFile } from "#player/session/download-file.ts";
import { useFormat } from "#player/session/use-format.ts";
import { Button, ButtonLink } from "#player/ui/button.tsx";
import { Card, Fact, Facts } from "#player/ui/layout.tsx";
import { Loaded, Skeleton } from "#player/ui/states.tsx";
import { Tabs } from "#player/ui/tabs.tsx";
import { toast } from "#player/ui/toast-store.ts";
import { useStatement } from "./use-safeguards.ts";

type Activity = ReplyOf<typeof readStatement>;

const itemNames: Record<Activity["lines"][number]["item"], MessageDescriptor> = {
  deposits: msg`Deposits`,
  fees: msg`Deposit fees`,
  withdrawals: msg`Withdrawals`,
  stakes: msg`Stakes`,
  payouts: msg`Payouts`,
  tax: msg`Tax withheld`,
  voids: msg`Refunded and corrected bets`,
  bonuses: msg`Bonuses`,
  broughtOver: msg`Balance brought over`,
  commissions: msg`Commissions`,
  transfers: msg`Team transfers`,
  corrections: msg`Corrections by staff`,
  debt: msg`Amount owed`,
};

export function Statement(): ReactNode {
  const { t } = useLingui();

  const [days, setDays] = useState("30");
  const query = useStatement(days);
  const save = useMutation({
    mutationFn: () => downloadFile(`/wps/member/statement.csv?days=${days}`, "statement.csv"),
    onError: (error) => toast.error(error),
  });
  const options = [
    { value: "7", label: t`7 days` },
    { value: "30", label: t`30 days` },
    { value: "365", label: t`12 months` },
  ];
  return (
    <>
      <Tabs label={t`Period`} options={options} value={days} onChange={setDays} />
      <Loaded query={query} skeleton={<Skeleton height={294} />}>
        {(activity) => <Figures activity={activity} />}
      </Loaded>
      <Button variant="outline" wide busy={save.isPending} onClick={() => save.mutate()}>
        <Trans>Download this statement</Trans>
      </Button>
      <ButtonLink href="/m/records/transactions" variant="outline" wide>
        <Trans>See every transaction</Trans>
      </ButtonLink>
    </>
  );
}

function Figures({ activity }: { activity: Activity }): ReactNode {
  const { t } = useLingui();
  const { money, signedMoney } = useFormat();
  return (
    <>
      <Facts>
        <Fact label={t`Net result of settled bets`}>
          <strong className="accent">{signedMoney(activity.net)}</strong>
        </Fact>
        <Fact label={t`Bets`}>{activity.rounds}</Fact>
        <Fact label={t`Days played`}>{activity.daysPlayed}</Fact>
      </Facts>
      <Card>
        <Facts>
          <Fact label={t`Opening balance`}>{money(activity.opening)}</Fact>
          {activity.lines.map(({ item, amount }) => (
            <Fact key={item} label={t(itemNames[item])}>
              {signedMoney(amount)}
            </Fact>
          ))}
          <Fact label={t`Closing balance`}>
            <strong>{money(activity.closing)}</strong>
          </Fact>
        </Facts>
      </Card>
    </>
  );
}
