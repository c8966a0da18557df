import { Checkbox } from "@mantine/core";
import type { ReactNode } from "react";
import type { CaseDetail, Item } from "#contract/admin/compliance-cases";
import { pesos, sumOf } from "#maths/money";
import { useFormat } from "../../session/use-format.ts";
import { DataTable } from "../../ui/data-table.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";
import { SectionTitle } from "../../ui/section-title.tsx";
import { useAction } from "../../ui/use-action.ts";
import { useAlertColumns } from "./alert-columns.tsx";
import { gatherItem } from "./use-compliance-cases.ts";

function Tick({ inCase, item }: { inCase: CaseDetail; item: Item }): ReactNode {
  const gather = useAction(
    (isIncluded: boolean) => gatherItem(inCase.id, { ...item, isIncluded }),
    {
      refresh: "alerts",
    },
  );
  return (
    <Checkbox
      aria-label={`In the case: ${item.kind} ${item.id}`}
      checked={gather.isPending ? gather.variables : item.isIncluded}
      disabled={inCase.status !== "open"}
      onChange={({ target }) => gather.mutate(target.checked)}
    />
  );
}

/** An open case also lists what could be added: the player's and their linked accounts' latest. */
export function Evidence({ found }: { found: CaseDetail }): ReactNode {
  const { dateTime, money } = useFormat();
  const included = found.payments.filter(({ isIncluded }) => isIncluded);
  const total = sumOf(included.map(({ amount }) => pesos(amount)));
  return (
    <>
      <SectionTitle>Alerts</SectionTitle>
      <DataTable
        rows={found.alerts}
        keyOf={({ id }) => id}
        empty="No alerts."
        columns={[
          {
            title: "In the case",
            cell: ({ id, caseId }) => (
              <Tick inCase={found} item={{ kind: "alert", id, isIncluded: caseId === found.id }} />
            ),
          },
          ...useAlertColumns().slice(0, -1),
        ]}
      />
      <SectionTitle>
        Payments: {included.length} in the case, together {money(total)}
      </SectionTitle>
      <DataTable
        rows={found.payments}
        keyOf={({ reference }) => reference}
        empty="No payments."
        columns={[
          {
            title: "In the case",
            cell: ({ reference: id, isIncluded }) => (
              <Tick inCase={found} item={{ kind: "payment", id, isIncluded }} />
            ),
          },
          { title: "Time", cell: ({ at }) => dateTime(at) },
          { title: "Player", cell: ({ player }) => <PlayerLink player={player} /> },
          {
            title: "What",
            cell: ({ type, method, status }) => [method, type, `(${status})`].join(" "),
          },
          { title: "Amount", numeric: true, cell: ({ amount }) => money(amount) },
        ]}
      />
    </>
  );
}
