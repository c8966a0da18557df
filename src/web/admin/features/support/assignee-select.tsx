import { NativeSelect } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useMay } from "../../session/use-staff.ts";
import { deskQuery } from "./desk-query.ts";

export function AssigneeSelect({
  value,
  onChange,
}: {
  value: string | null;
  onChange(username: string | null): void;
}): ReactNode {
  const assignees = useQuery(deskQuery).data?.assignees ?? [];
  const names = [...new Set(value ? [value, ...assignees] : assignees)];
  return (
    <NativeSelect
      aria-label="Assigned to"
      data={[{ value: "", label: "Unassigned" }, ...names]}
      value={value ?? ""}
      disabled={!useMay()("support.work")}
      onChange={(event) => onChange(event.target.value || null)}
    />
  );
}
