import { Anchor } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Arrival } from "#contract/admin/bank-statements";
import { useFormat } from "../../../session/use-format.ts";
import type { Column } from "../../../ui/data-table.tsx";

export function ArrivalTime({ arrivedAt, hasTime }: Arrival): ReactNode {
  const { date, dateTime } = useFormat();
  return hasTime ? dateTime(arrivedAt) : date(arrivedAt);
}

export function useArrivalColumns(): Column<Arrival>[] {
  const { money } = useFormat();
  return [
    { title: "Arrived", cell: (line) => <ArrivalTime {...line} /> },
    { title: "Reference", cell: (line) => line.reference ?? "None" },
    { title: "Amount", numeric: true, cell: (line) => money(line.amount) },
  ];
}

export function DepositLink({ id, children }: { id: string; children: ReactNode }): ReactNode {
  return (
    <Anchor
      component={Link}
      href={`/deposits?status=all&text=${id}&id=${id}`}
      inherit
      underline="always"
    >
      {children}
    </Anchor>
  );
}
