import { plural } from "@lingui/core/macro";
import { Trans, useLingui } from "@lingui/react/macro";
import { Ban, Coffee } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { SaferPlay } from "#contract/protection";
import { Button } from "#player/ui/button.tsx";
import { Checkbox } from "#player/ui/field.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { RefusalNote } from "#player/ui/refusal-link.tsx";
import { Sheet, useEditor } from "#player/ui/sheet.tsx";
import { Chips } from "#player/ui/tabs.tsx";
import styles from "./safer-play.module.css";
import { useChange } from "./use-change.ts";
import { startExclusion, startTimeOut } from "./use-safeguards.ts";

const TIME_OUT_DAYS = [1, 3, 7, 14, 30, 42];

function nameDays(days: number): string {
  const weeks = days / 7;
  if (Number.isInteger(weeks)) return plural(weeks, { one: "# week", other: "# weeks" });
  return plural(days, { one: "24 hours", other: "# days" });
}

function nameMonths(months: number): string {
  const years = months / 12;
  if (Number.isInteger(years)) return plural(years, { one: "# year", other: "# years" });
  return plural(months, { one: "# month", other: "# months" });
}

export function Breaks({ exclusionMonths }: SaferPlay): ReactNode {
  const { t } = useLingui();
  const { open } = useEditor();
  return (
    <>
      <List>
        <Row
          icon={<Coffee />}
          title={t`Time-out`}
          detail={t`From 24 hours to 6 weeks`}
          onClick={() => open("timeOut")}
        />
        <Row
          icon={<Ban />}
          title={t`Self-exclusion`}
          detail={exclusionMonths.map(nameMonths).join(" · ")}
          onClick={() => open("exclusion")}
        />
      </List>
      <Sheet name="timeOut" title={t`Time-out`}>
        <BreakForm
          lengths={TIME_OUT_DAYS}
          nameOf={nameDays}
          action={t`Start my time-out`}
          start={(days) => startTimeOut({ days })}
        />
      </Sheet>
      <Sheet name="exclusion" title={t`Self-exclusion`}>
        <BreakForm
          lengths={exclusionMonths}
          nameOf={nameMonths}
          action={t`Exclude me`}
          start={(months) => startExclusion({ months })}
        />
      </Sheet>
    </>
  );
}

interface BreakFormProps {
  lengths: number[];
  nameOf(length: number): string;
  action: string;
  start(length: number): Promise<unknown>;
}

function BreakForm({ lengths, nameOf, action, start }: BreakFormProps): ReactNode {
  const { t } = useLingui();
  const { close } = useEditor();
  const [length, setLength] = useState(String(lengths[0]));
  const [isUnderstood, setUnderstood] = useState(false);
  const { mutate, isPending, error } = useChange(start);
  const options = lengths.map((value) => ({ value: String(value), label: nameOf(value) }));

  function finish(): void {
    close();
    scrollTo(0, 0);
  }

  return (
    <>
      <Chips label={t`For how long`} options={options} value={length} onChange={setLength} />
      <ul className={styles.points}>
        <li>{t`Play, deposits, bonuses and offers stop at once.`}</li>
        <li>{t`Open bets are still settled.`}</li>
        <li>{t`You can still log in and withdraw your money.`}</li>
      </ul>
      <Checkbox checked={isUnderstood} onChange={({ target }) => setUnderstood(target.checked)}>
        <Trans>I understand that nobody can end it early, not even customer service.</Trans>
      </Checkbox>
      <RefusalNote error={error} />
      <Button
        size="large"
        wide
        busy={isPending}
        disabled={!isUnderstood}
        onClick={() => mutate(Number(length), { onSuccess: finish })}
      >
        {action}
      </Button>
    </>
  );
}
