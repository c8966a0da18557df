import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import type { AggregatorState } from "#contract/admin/rounds";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { useAction } from "../../ui/use-action.ts";
import { syncAggregator, useAggregators } from "./use-rounds.ts";

export function AggregatorsPage(): ReactNode {
  const { dateTime } = useFormat();
  const query = useAggregators();
  const columns: Column<AggregatorState>[] = [
    { title: "Aggregator", cell: ({ title }) => title },
    { title: "Wallet path", cell: ({ name }) => `/vendors/${name}` },
    { title: "Games", numeric: true, cell: ({ games }) => games.toLocaleString("en") },
    { title: "Last synced", cell: ({ syncedAt }) => (syncedAt ? dateTime(syncedAt) : "Never") },
    { title: "Last attempt", cell: ({ problem }) => (problem ? `Failed: ${problem}` : "Worked") },
  ];
  if (useMay()("catalog.edit")) {
    columns.push({ title: "Catalogue", cell: (aggregator) => <SyncButton {...aggregator} /> });
  }
  return (
    <Page
      title="Aggregators"
      description="A catalogue syncs at start and daily, and a failed sync is tried every 15 minutes. Your changes to games and vendors stay."
    >
      <Loaded query={query}>
        {({ list }) => (
          <DataTable
            rows={list}
            columns={columns}
            keyOf={({ name }) => name}
            empty="None is connected. Set the HUB88 settings on the server, and start it again."
          />
        )}
      </Loaded>
    </Page>
  );
}

function SyncButton({ name }: AggregatorState): ReactNode {
  const sync = useAction(() => syncAggregator(name), {
    refresh: "aggregators",
    done: "The catalogue is synced.",
  });
  return (
    <Button variant="default" size="xs" loading={sync.isPending} onClick={() => sync.mutate()}>
      Sync now
    </Button>
  );
}
