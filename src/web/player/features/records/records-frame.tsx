import { Trans, useLingui } from "@lingui/react/macro";
import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { navigate } from "wouter/use-browser-location";
import { Button } from "#player/ui/button.tsx";
import { Page } from "#player/ui/layout.tsx";
import { LoadMore } from "#player/ui/load-more.tsx";
import { PeriodPicker } from "#player/ui/period-picker.tsx";
import { EmptyState, Loaded, Skeleton } from "#player/ui/states.tsx";
import { Tabs } from "#player/ui/tabs.tsx";
import { DownloadButton } from "./download-button.tsx";
import styles from "./records.module.css";
import { type Filters, searchOf, useFilters } from "./use-filters.ts";
import type { RecordKind } from "./use-records.ts";

interface RecordsFrameProps<Item> {
  kind: RecordKind;
  query: UseInfiniteQueryResult<Item[]>;
  moreFilters?: ReactNode;
  /** Shown when there is no record and no filter. */
  empty: ReactNode;
  children(list: Item[]): ReactNode;
}

/** What every kind of record has: the tabs, the dates, the download and the paging. */
export function RecordsFrame<Item>({
  kind,
  query,
  moreFilters,
  empty,
  children,
}: RecordsFrameProps<Item>): ReactNode {
  const { t } = useLingui();
  const [{ from, to, gameId, result }, change] = useFilters();
  const show = (other: RecordKind, filters: Filters): void =>
    navigate(`/m/records/${other}?${searchOf(filters)}`, { replace: true });
  const tabs: { value: RecordKind; label: string }[] = [
    { value: "bets", label: t`Bets` },
    { value: "deposits", label: t`Deposits` },
    { value: "withdrawals", label: t`Withdrawals` },
    { value: "transactions", label: t`Transactions` },
    { value: "profit", label: t`Profit` },
  ];
  const nothing =
    from || to || gameId || result ? <NoMatch onClear={() => show(kind, {})} /> : empty;

  return (
    <Page>
      <Tabs
        label={t`Records`}
        className={styles.tabs}
        options={tabs}
        value={kind}
        onChange={(other) => show(other, { from, to })}
      />
      <div className={styles.tools}>
        <PeriodPicker period={{ from, to }} onChange={change} />
        <DownloadButton kind={kind} />
      </div>
      {moreFilters}
      <Loaded query={query} skeleton={<Skeleton height={420} />}>
        {(list) => (list.length === 0 ? nothing : children(list))}
      </Loaded>
      <LoadMore query={query} />
    </Page>
  );
}

function NoMatch({ onClear }: { onClear(): void }): ReactNode {
  const clear = (
    <Button variant="outline" onClick={onClear}>
      <Trans>Clear filters</Trans>
    </Button>
  );
  return <EmptyState icon={<SearchX />} title={<Trans>No records match</Trans>} action={clear} />;
}
