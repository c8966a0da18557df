import { Button } from "@mantine/core";
import { Fragment, type ReactNode, useState } from "react";
import type { PaymentMethod } from "#contract/admin/payment-setup";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { SectionTitle } from "../../ui/section-title.tsx";
import { StateBadge } from "../../ui/state-badge.tsx";
import { MethodEditor, providerName } from "./method-editor.tsx";
import { useMethods } from "./use-payments.ts";

const directions = { deposit: "Deposits", withdrawal: "Withdrawals" };

export function MethodsPage(): ReactNode {
  const { money } = useFormat();
  const mayManage = useMay()("payments.manage");
  const [edited, setEdited] = useState<PaymentMethod | "new">();
  const query = useMethods();
  const columns: Column<PaymentMethod>[] = [
    { title: "Name", cell: (row) => row.name },
    {
      title: "Through",
      cell: ({ provider, payee }) =>
        payee ? `${payee.institution} ${payee.number}` : providerName(provider),
    },
    { title: "Status", cell: (row) => <Availability method={row} /> },
    { title: "Minimum", numeric: true, cell: (row) => money(row.minimum) },
    { title: "Maximum", numeric: true, cell: (row) => money(row.maximum) },
    {
      title: "Fee",
      numeric: true,
      cell: (row) => `${row.feeBasisPoints / 100}% + ${money(row.feeFixed)}`,
    },
    {
      title: "Change",
      numeric: true,
      cell: (row) =>
        mayManage && (
          <Button
            size="compact-sm"
            variant="default"
            aria-label={`Edit ${row.name} ${row.direction}s`}
            onClick={() => setEdited(row)}
          >
            Edit
          </Button>
        ),
    },
  ];

  return (
    <Page
      title="Payment methods"
      description="A change applies to new payments. Daily limits and approval rules are in Settings, under Cashier."
      actions={
        mayManage && <Button onClick={() => setEdited("new")}>Add a transfer account</Button>
      }
    >
      <Loaded query={query}>
        {({ list }) =>
          Object.entries(directions).map(([direction, title]) => (
            <Fragment key={direction}>
              <SectionTitle>{title}</SectionTitle>
              <DataTable
                rows={list.filter((row) => row.direction === direction)}
                columns={columns}
                keyOf={(row) => row.method}
              />
            </Fragment>
          ))
        }
      </Loaded>
      {edited && (
        <MethodEditor
          method={edited === "new" ? undefined : edited}
          onClose={() => setEdited(undefined)}
        />
      )}
    </Page>
  );
}

function Availability({
  method: { enabled, provider, providers },
}: {
  method: PaymentMethod;
}): ReactNode {
  if (!providers.includes(provider))
    return <StateBadge tone="inactive">Provider not configured</StateBadge>;
  return (
    <StateBadge tone={enabled ? "active" : "inactive"}>{enabled ? "Offered" : "Off"}</StateBadge>
  );
}
