import { Group } from "@mantine/core";
import type { ReactNode } from "react";
import type { ImportDetail } from "#contract/admin/player-imports";
import { useFormat } from "../../../session/use-format.ts";
import { DataTable } from "../../../ui/data-table.tsx";
import { ExportLink } from "../../../ui/export-link.tsx";

export function FilePreview({ id, sample, problemCount }: ImportDetail): ReactNode {
  const { money, dateTime } = useFormat();
  if (problemCount > 0) {
    return (
      <Group>
        <ExportLink path={`imports/${id}/problems`} label="Download every problem" />
      </Group>
    );
  }
  return (
    <DataTable
      rows={sample}
      keyOf={({ row }) => String(row)}
      columns={[
        { title: "Row", cell: ({ row }) => row },
        { title: "Username", cell: ({ username }) => username },
        { title: "Legal name", cell: ({ legalName }) => legalName },
        { title: "Born (year-month-day)", cell: ({ birthday }) => birthday },
        { title: "Upline", cell: ({ upline }) => upline },
        { title: "Excluded until", cell: ({ excludedUntil: end }) => end && dateTime(end) },
        { title: "Largest balances", numeric: true, cell: ({ balance }) => money(balance) },
      ]}
    />
  );
}
