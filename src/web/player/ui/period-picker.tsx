import { Trans, useLingui } from "@lingui/react/macro";
import { CalendarDays } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useForm } from "react-hook-form";
import type { Period } from "#contract/records";
import { useShowDay } from "#player/session/use-show-day.ts";
import { useStatus } from "#player/session/use-status.ts";
import { Dialog } from "#player/ui/dialog.tsx";
import { Input, ValidatedForm, type Values } from "#player/ui/forms/form.tsx";
import { Chips } from "#player/ui/tabs.tsx";
import styles from "./period-picker.module.css";

const DAY = 86_400_000;

function useDaysAgo(): (days: number) => string {
  // Swedish writes a date as YYYY-MM-DD.
  const today = new Date().toLocaleDateString("sv", { timeZone: useStatus().timeZone });
  return (days) => new Date(Date.parse(today) - days * DAY).toISOString().slice(0, 10);
}

function usePeriodName({ from, to }: Period, unsetName?: string): string {
  const { t } = useLingui();
  const showDay = useShowDay();
  // The days come from the address, where anything can be typed.
  const nameOf = (day = ""): string => (Number.isNaN(Date.parse(day)) ? day : showDay(day));
  const [first, last] = [nameOf(from), nameOf(to)];
  if (first && last) return first === last ? first : t`${first} to ${last}`;
  if (first) return t`Since ${first}`;
  return last ? t`Until ${last}` : (unsetName ?? t`All time`);
}

interface PeriodPickerProps {
  period: Period;
  onChange(period: Period): void;
  /** What no dates mean, where that is not all time. */
  unsetName?: string;
}

export function PeriodPicker({ period, onChange, unsetName }: PeriodPickerProps): ReactNode {
  const { t } = useLingui();
  const [isOpen, setOpen] = useState(false);

  function pick({ from, to }: Period): void {
    onChange({ from, to });
    setOpen(false);
  }

  return (
    <>
      <button type="button" className={styles.period} onClick={() => setOpen(true)}>
        <CalendarDays size={18} />
        {usePeriodName(period, unsetName)}
      </button>
      {isOpen && (
        <Dialog title={t`Choose dates`} placement="bottom" onClose={() => setOpen(false)}>
          <PeriodForm period={period} hasAllTime={!unsetName} onPick={pick} />
        </Dialog>
      )}
    </>
  );
}

function PeriodForm({
  period,
  hasAllTime,
  onPick,
}: {
  period: Period;
  hasAllTime: boolean;
  onPick(period: Period): void;
}): ReactNode {
  const { t } = useLingui();
  const { timeZone } = useStatus();
  const daysAgo = useDaysAgo();
  const { from = "", to = "" } = period;
  const form = useForm<Values>({ defaultValues: { from, to } });
  const bounds = { type: "date", min: "2000-01-01", max: "2999-12-31" };
  const presets = [
    { value: `${daysAgo(0)}/${daysAgo(0)}`, label: t`Today` },
    { value: `${daysAgo(1)}/${daysAgo(1)}`, label: t`Yesterday` },
    { value: `${daysAgo(6)}/${daysAgo(0)}`, label: t`7 days` },
    { value: `${daysAgo(29)}/${daysAgo(0)}`, label: t`30 days` },
    ...(hasAllTime ? [{ value: "/", label: t`All time` }] : []),
  ];

  function pickPreset(value: string): void {
    const [first, last] = value.split("/");
    onPick({ from: first, to: last });
  }

  return (
    <ValidatedForm form={form} submit={async (values) => onPick(values)} submitLabel={t`Show`}>
      <Chips label={t`Period`} options={presets} value={`${from}/${to}`} onChange={pickPreset} />
      <Input {...bounds} name="from" label={t`First day`} />
      <Input
        {...bounds}
        name="to"
        label={t`Last day`}
        hint={<Trans>Days are counted in the {timeZone} time zone.</Trans>}
        rules={{
          validate: (last, { from: first = "" }) =>
            !last || last >= first || t`The last day cannot be before the first.`,
        }}
      />
    </ValidatedForm>
  );
}
