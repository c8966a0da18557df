import { Badge } from "@mantine/core";
import type { ReactNode } from "react";

export function DueDate({ dueOn, isOverdue }: { dueOn: string; isOverdue: boolean }): ReactNode {
  if (!isOverdue) return <span style={{ whiteSpace: "nowrap" }}>{dueOn}</span>;
  return (
    <Badge color="red.9" variant="filled" miw="max-content">
      Overdue: {dueOn}
    </Badge>
  );
}
