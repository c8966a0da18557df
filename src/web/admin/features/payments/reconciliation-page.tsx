import { Alert, Anchor, Button, Group, SegmentedControl, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type * as contract from "#contract/admin/payment-setup";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { type Column, DataTable, PagedTable } from "../../ui/data-table.tsx";
import { useFilters } from "../../ui/filters.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { useToday } from "../../ui/period-picker.tsx";
import { SectionTitle } from "../../ui/section-title.tsx";
import { useAction } from "../../ui/use-action.ts";
import { FormAction } from "./action-buttons.tsx";
import { providerName } from "./method-editor.tsx";
import {
  reconcile,
  resolveDifference,
  useDifferences,
  useReconciliations,
} from "./use-reconciliation.ts";

const kinds = {
  unknown_here: "The provider has it, and we have no such reference",
  not_booked_here: "The provider completed it, and we did not book it",
  missing_at_provider: "We booked it, and the provider did not complete it",
  amount_differs: "The amounts differ",
};

export function ReconciliationPage(): ReactNode {
  const { money, dateTime } = useFormat();
  const mayWork = useMay()("payments.work");
  const [filters, setFilters] = useFilters("status");
  const status = filters.status === "resolved" ? "resolved" : "open";
  const differences = useDifferences(status);
  const columns: Column<contract.Difference>[] = [
    { title: "Found", cell: (row) => dateTime(row.foundAt) },
    { title: "Kind", cell: (row) => `${providerName(row.provider)} ${row.direction}` },
    { title: "Reference", cell: (row) => <Reference difference={row} /> },
    { title: "Difference", cell: (row) => kinds[row.kind] },
    { title: "Ours", numeric: true, cell: (row) => row.ours && money(row.ours) },
    { title: "Theirs", numeric: true, cell: (row) => row.theirs && money(row.theirs) },
    {
      title: "Outcome",
      cell: (row) =>
        row.resolvedBy
          ? `${row.resolvedBy}: ${row.resolution}`
          : mayWork && <Resolve id={row.id} />,
    },
  ];
  return (
    <Page
      title="Reconciliation"
      description="Each night at 03:30, the day before is compared with each provider's own list."
      actions={mayWork && <RunNow />}
    >
      <Failures />
      <Group>
        <SegmentedControl
          data={[
            { value: "open", label: "Open" },
            { value: "resolved", label: "Resolved" },
          ]}
          value={status}
          onChange={(value) => setFilters({ status: value })}
        />
      </Group>
      <PagedTable
        query={differences}
        columns={columns}
        keyOf={(row) => row.id}
        empty="No differences."
      />
      <SectionTitle>Days compared</SectionTitle>
      <Runs />
    </Page>
  );
}

function Failures(): ReactNode {
  const { dateTime } = useFormat();
  return useReconciliations().data?.failures.map(({ provider, day, cause, failedAt }) => (
    <Alert key={provider} color="red">
      <b>
        {day} could not be compared with {providerName(provider)}.
      </b>{" "}
      {cause} The last try was at {dateTime(failedAt)}. It is tried every hour, until every missed
      day is made up.
    </Alert>
  ));
}

function Reference({
  difference: { kind, direction, reference },
}: {
  difference: contract.Difference;
}): ReactNode {
  if (kind === "unknown_here") return reference;
  return (
    <Anchor
      component={Link}
      href={`/${direction}s?status=all&text=${reference}&id=${reference}`}
      inherit
    >
      {reference}
    </Anchor>
  );
}

function Resolve({ id }: { id: string }): ReactNode {
  return (
    <FormAction
      label="Resolve"
      help="This only closes the entry. To book a missed payment, open it and ask the provider."
      fields={{ reason: { label: "What happened" } }}
      run={(body) => resolveDifference(id, body)}
    />
  );
}

function RunNow(): ReactNode {
  const today = useToday();
  const [day, setDay] = useState(today);
  const run = useAction(() => reconcile({ day }), {
    refresh: "payments",
    done: "Compared.",
  });
  return (
    <>
      <TextInput
        type="date"
        aria-label="Day"
        max={today}
        value={day}
        onChange={({ target }) => setDay(target.value)}
      />
      <Button loading={run.isPending} onClick={() => run.mutate()}>
        Compare now
      </Button>
    </>
  );
}

function Runs(): ReactNode {
  const { dateTime } = useFormat();
  const query = useReconciliations();
  return (
    <Loaded query={query}>
      {({ list }) => (
        <DataTable
          rows={list}
          keyOf={(row) => `${row.provider} ${row.day}`}
          empty="None yet. Manual transfers are compared under Bank statements."
          columns={[
            { title: "Day", cell: (row) => row.day },
            { title: "Provider", cell: (row) => providerName(row.provider) },
            { title: "Compared at", cell: (row) => dateTime(row.ranAt) },
            { title: "Payments", numeric: true, cell: (row) => row.compared },
            { title: "Differences", numeric: true, cell: (row) => row.differences },
          ]}
        />
      )}
    </Loaded>
  );
}
