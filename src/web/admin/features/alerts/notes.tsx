import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { AlertOutcome } from "#contract/admin/compliance";
import type { CaseDetail } from "#contract/admin/compliance-cases";
import { useFormat } from "../../session/use-format.ts";
import { outcomeNames } from "./alert-columns.tsx";

type Note = CaseDetail["notes"][number] & { outcome?: AlertOutcome | null };

export function Notes({ notes }: { notes: Note[] }): ReactNode {
  const { dateTime } = useFormat();
  return notes.map(({ id, author, text, outcome, writtenAt }) => (
    <div key={id}>
      <Text size="xs" c="dimmed">
        {author} · {dateTime(writtenAt)}
        {outcome && ` · Closed: ${outcomeNames[outcome]}`}
      </Text>
      <Text size="sm" style={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}>
        {text}
      </Text>
    </div>
  ));
}
