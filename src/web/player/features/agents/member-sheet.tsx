import { Trans, useLingui } from "@lingui/react/macro";
import { ChartColumn, Link, Network, Percent, Send } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Downline } from "#contract/agents";
import { useSession } from "#player/session/session-store.ts";
import { useFormat } from "#player/session/use-format.ts";
import { confirmDialog } from "#player/ui/confirm-store.ts";
import { Dialog } from "#player/ui/dialog.tsx";
import { Fact, Facts, Stack } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { toast } from "#player/ui/toast-store.ts";
import { useRefreshAfter } from "./agent-queries.ts";
import { ActivationLink } from "./invite.tsx";
import { RatesForm, TransferForm } from "./member-forms.tsx";
import { OVERVIEW } from "./names.ts";
import { createDownline, type NewDownline, promote, searchOf, useView } from "./use-team.ts";

type Step = "transfer" | "rates" | NewDownline;

export function MemberSheet({ member, onClose }: { member: Downline; onClose(): void }): ReactNode {
  const { t } = useLingui();
  const [step, setStep] = useState<Step>();
  const { username } = member;
  const titles = { transfer: t`Transfer to ${username}`, rates: t`Rebate rates of ${username}` };
  return (
    <Dialog
      title={typeof step === "string" ? titles[step] : username}
      placement="bottom"
      onClose={onClose}
    >
      <Stack>
        {!step && <Figures member={member} />}
        {!step && <Actions member={member} onStep={setStep} />}
        {step === "transfer" && <TransferForm member={member} onDone={onClose} />}
        {step === "rates" && <RatesForm member={member} onDone={onClose} />}
        {typeof step === "object" && <ActivationLink downline={step} />}
      </Stack>
    </Dialog>
  );
}

function Figures({ member }: { member: Downline }): ReactNode {
  const { t } = useLingui();
  const { money, date } = useFormat();
  return (
    <Facts>
      <Fact label={t`Joined`}>{date(member.joinedAt)}</Fact>
      <Fact label={t`Agent`}>{member.upline}</Fact>
      <Fact label={t`Own valid bets`}>{money(member.validBets)}</Fact>
      <Fact label={t`Own stakes less payouts`}>{money(member.revenue)}</Fact>
    </Facts>
  );
}

function Actions({ member, onStep }: { member: Downline; onStep(step: Step): void }): ReactNode {
  const { t } = useLingui();
  const refreshAfter = useRefreshAfter();
  const [{ from, to }] = useView();
  const { username, isActivated } = member;
  const isDirect = member.upline === useSession()?.userName;
  const isAgent = member.type !== 0;
  if (!isDirect && !isAgent) return null;

  async function askToPromote(): Promise<void> {
    const isSure = await confirmDialog({
      title: t`Make a sub-agent`,
      message: t`${username} will be able to build a team under you. This cannot be undone.`,
      confirmLabel: t`Promote`,
    });
    if (isSure) await refreshAfter(promote(username)).catch(toast.error);
  }

  return (
    <List>
      {isAgent && (
        <Row
          icon={<ChartColumn />}
          title={<Trans>See their team</Trans>}
          href={`${OVERVIEW}?${searchOf({ from, to, under: username })}`}
        />
      )}
      {isDirect && isActivated && (
        <Row icon={<Send />} title={t`Transfer money`} onClick={() => onStep("transfer")} />
      )}
      {isDirect && isAgent && (
        <Row icon={<Percent />} title={t`Rebate rates`} onClick={() => onStep("rates")} />
      )}
      {isDirect && isActivated && !isAgent && (
        <Row icon={<Network />} title={t`Make a sub-agent`} onClick={askToPromote} />
      )}
      {isDirect && !isActivated && (
        <Row
          icon={<Link />}
          title={t`Get their link again`}
          onClick={() => createDownline(username).then(onStep, toast.error)}
        />
      )}
    </List>
  );
}
