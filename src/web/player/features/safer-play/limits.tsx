import { useLingui } from "@lingui/react/macro";
import { Coins, TrendingDown, Wallet } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Limit, SaferPlay } from "#contract/protection";
import { LIMIT_KINDS, LIMIT_PERIODS, type LimitKind, type LimitPeriod } from "#maths/limits";
import { useFormat } from "#player/session/use-format.ts";
import { Tag } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { Sheet, useEditor } from "#player/ui/sheet.tsx";
import { Tabs } from "#player/ui/tabs.tsx";
import { LimitEditor } from "./limit-editor.tsx";
import styles from "./safer-play.module.css";

const icons = { deposit: <Wallet />, loss: <TrendingDown />, wager: <Coins /> };

export function Limits({ limits, raiseWaitHours }: SaferPlay): ReactNode {
  const { t } = useLingui();
  const { open } = useEditor();
  const titles = { deposit: t`Deposit limit`, loss: t`Loss limit`, wager: t`Wager limit` };
  const meanings = {
    deposit: t`The most you can deposit. A deposit that is still pending counts.`,
    loss: t`The most you can lose: stakes less payouts. An open bet counts as lost until it ends.`,
    wager: t`The most you can stake in all, whether you win or lose.`,
  };
  const ofKind = (kind: LimitKind): Limit[] => limits.filter((limit) => limit.kind === kind);

  return (
    <>
      <List>
        {LIMIT_KINDS.map((kind) => (
          <Row
            key={kind}
            icon={icons[kind]}
            title={titles[kind]}
            detail={<Summary limits={ofKind(kind)} />}
            end={ofKind(kind).some(({ raise }) => raise) && <Tag tone="accent">{t`Pending`}</Tag>}
            onClick={() => open(kind)}
          />
        ))}
      </List>
      {LIMIT_KINDS.map((kind) => (
        <Sheet key={kind} name={kind} title={titles[kind]}>
          <p className={styles.note}>{meanings[kind]}</p>
          <Periods kind={kind} limits={ofKind(kind)} waitHours={raiseWaitHours} />
        </Sheet>
      ))}
    </>
  );
}

function Summary({ limits }: { limits: Limit[] }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  if (limits.length === 0) return t`Not set`;
  return limits.map((limit) => {
    const left = money(limit.left);
    const lines = {
      day: t`${left} left today`,
      week: t`${left} left this week`,
      month: t`${left} left this month`,
    };
    return (
      <span key={limit.period} className={styles.line}>
        {lines[limit.period]}
      </span>
    );
  });
}

function Periods({
  kind,
  limits,
  waitHours,
}: {
  kind: LimitKind;
  limits: Limit[];
  waitHours: number;
}): ReactNode {
  const { t } = useLingui();
  const first = limits.find(({ raise }) => raise) ?? limits[0];
  const [period, setPeriod] = useState<LimitPeriod>(first?.period ?? "day");
  const labels = { day: t`Daily`, week: t`Weekly`, month: t`Monthly` };
  const options = LIMIT_PERIODS.map((value) => ({ value, label: labels[value] }));
  const limit = limits.find((candidate) => candidate.period === period);
  return (
    <>
      <Tabs<LimitPeriod> label={t`Period`} options={options} value={period} onChange={setPeriod} />
      <LimitEditor key={period} which={{ kind, period }} limit={limit} waitHours={waitHours} />
    </>
  );
}
