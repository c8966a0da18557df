import { Trans, useLingui } from "@lingui/react/macro";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { ChartNoAxesCombined, DoorOpen, Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { closeAccount, readStatement } from "#contract/protection";
import { CENTAVO, pesos } from "#maths/money";
import { downloadFile } from "#player/session/download-file.ts";
import { leaveAsVisitor } from "#player/session/log-out.ts";
import { useFormat } from "#player/session/use-format.ts";
import { useWallet } from "#player/session/use-member.ts";
import { Button, ButtonLink } from "#player/ui/button.tsx";
import { Checkbox } from "#player/ui/field.tsx";
import { Fact, Facts } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { RefusalNote } from "#player/ui/refusal-link.tsx";
import { Sheet, useEditor } from "#player/ui/sheet.tsx";
import { Spinner } from "#player/ui/spinner.tsx";
import { Loaded, Skeleton } from "#player/ui/states.tsx";
import { Tabs } from "#player/ui/tabs.tsx";
import { toast } from "#player/ui/toast-store.ts";
import { api } from "#shared/api.ts";
import styles from "./safer-play.module.css";

export function AccountRows(): ReactNode {
  const { t } = useLingui();
  const { open } = useEditor();
  const copy = useMutation({
    mutationFn: () => downloadFile("/wps/member/data.json", "my-data.json"),
    onError: (error) => toast.error(error),
  });
  return (
    <>
      <List>
        <Row
          icon={<ChartNoAxesCombined />}
          title={t`Activity statement`}
          onClick={() => open("statement")}
        />
        <Row
          icon={<Download />}
          title={t`Download my data`}
          end={copy.isPending && <Spinner size={18} />}
          onClick={() => copy.isPending || copy.mutate()}
        />
        <Row icon={<DoorOpen />} title={t`Close my account`} onClick={() => open("close")} />
      </List>
      <Sheet name="statement" title={t`Activity statement`}>
        <Statement />
      </Sheet>
      <Sheet name="close" title={t`Close my account`}>
        <Closing />
      </Sheet>
    </>
  );
}

function Statement(): ReactNode {
  const { t } = useLingui();
  const { money, signedMoney } = useFormat();
  const [days, setDays] = useState("30");
  const query = useQuery({
    queryKey: ["member", "statement", days],
    queryFn: () => api<typeof readStatement>("GET /wps/member/statement", { query: { days } }),
    placeholderData: keepPreviousData,
    staleTime: 0,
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

function Closing(): ReactNode {
  const { t } = useLingui();
  const cash = pesos(useWallet().data?.cash ?? "0");
  const balance = useFormat().money(cash);
  const [isSure, setSure] = useState(false);
  const leavesBalance = cash >= CENTAVO;
  const { mutate, isPending, error } = useMutation({
    mutationFn: () =>
      api<typeof closeAccount>("POST /wps/member/close", { body: { leavesBalance } }),
    onSuccess() {
      leaveAsVisitor();
      toast.info(t`Your account is closed`, toast.SHORT);
    },
  });
  return (
    <>
      <ul className={styles.points}>
        <li>{t`You are signed out everywhere, and can no longer log in.`}</li>
        <li>{t`Customer service can reopen it. If you want to be kept from playing, self-exclude first.`}</li>
        <li>{t`We keep the records of your identity, payments and bets.`}</li>
      </ul>
      {leavesBalance && (
        <ButtonLink href="/m/withdraw" wide>
          <Trans>Withdraw {balance} first</Trans>
        </ButtonLink>
      )}
      <Checkbox checked={isSure} onChange={({ target }) => setSure(target.checked)}>
        {leavesBalance ? t`Close it now, and leave ${balance} in it.` : t`I want to close it.`}
      </Checkbox>
      <RefusalNote error={error} />
      <Button variant="danger" wide busy={isPending} disabled={!isSure} onClick={() => mutate()}>
        <Trans>Close my account</Trans>
      </Button>
    </>
  );
}
