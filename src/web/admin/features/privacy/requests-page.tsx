import { Button, Group, SegmentedControl } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { RegisteredRequest } from "#contract/admin/privacy";
import { useFormat } from "../../session/use-format.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { DueDate } from "../../ui/due-date.tsx";
import { ExportLink } from "../../ui/export-link.tsx";
import { useFilters } from "../../ui/filters.tsx";
import { optionsOf } from "../../ui/options.ts";
import { Page } from "../../ui/page.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";
import { AnswerModal, answerNames, kindNames, LogModal } from "./request-modals.tsx";
import { useRequests } from "./use-privacy.ts";

export function RequestsPage(): ReactNode {
  const { dateTime } = useFormat();
  const [{ status = "open" }, setFilters] = useFilters("status");
  const requests = useRequests(status === "open" ? "open" : "answered");
  const [isLogging, setLogging] = useState(false);
  const [answering, setAnswering] = useState<RegisteredRequest>();

  function answerCell(request: RegisteredRequest): ReactNode {
    if (request.status !== "open") {
      return [answerNames[request.status], request.answeredBy, request.answer]
        .filter(Boolean)
        .join(" · ");
    }
    return (
      <Button size="xs" variant="default" onClick={() => setAnswering(request)}>
        Answer
      </Button>
    );
  }

  const columns: Column<RegisteredRequest>[] = [
    { title: "Received", cell: ({ receivedAt }) => dateTime(receivedAt) },
    { title: "Player", cell: ({ player }) => <PlayerLink player={player} /> },
    { title: "Kind", cell: ({ kind }) => kindNames[kind] },
    { title: "What was asked", cell: ({ detail }) => detail },
    { title: "Due", cell: (request) => <DueDate {...request} /> },
    { title: "Answer", cell: answerCell },
  ];

  return (
    <Page
      title="Privacy requests"
      description="What players have asked about their data. Their own downloads are entered by themselves."
      actions={
        <>
          <ExportLink path="privacy/requests" />
          <Button onClick={() => setLogging(true)}>Log a request</Button>
        </>
      }
    >
      <Group>
        <SegmentedControl
          data={optionsOf({ open: "Open", answered: "Answered" })}
          value={status}
          onChange={(value) => setFilters({ status: value })}
        />
      </Group>
      <PagedTable query={requests} columns={columns} keyOf={({ id }) => id} empty="No requests." />
      {isLogging && <LogModal onClose={() => setLogging(false)} />}
      {answering && <AnswerModal request={answering} onClose={() => setAnswering(undefined)} />}
    </Page>
  );
}
