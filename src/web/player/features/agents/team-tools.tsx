import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { PeriodPicker } from "#player/ui/period-picker.tsx";
import { SiteLink } from "#player/ui/site-link.tsx";
import styles from "./agents.module.css";
import { searchOf, useOverview, useView } from "./use-team.ts";

/** The dates, and the way back up from a sub-agent's team. */
export function TeamTools({ page }: { page: string }): ReactNode {
  const { t } = useLingui();
  const [{ from, to }, change] = useView();
  const overview = useOverview().data;
  const path = overview?.path ?? [];
  const period = { from: overview?.from ?? from, to: overview?.to ?? to };
  return (
    <>
      <PeriodPicker period={period} onChange={change} unsetName={t`7 days`} />
      {path.length > 1 && (
        <nav className={styles.path} aria-label={t`Teams above`}>
          {path.slice(0, -1).map((name, index) => (
            <SiteLink
              key={name}
              href={`${page}?${searchOf({ from, to, under: index ? name : "" })}`}
            >
              {index ? name : t`My team`}
            </SiteLink>
          ))}
          <strong>{path.at(-1)}</strong>
        </nav>
      )}
    </>
  );
}
