import { Button, Grid, Group, NativeSelect, Paper, Stack, Text, Textarea } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useParams } from "wouter";
import type { CaseDetail } from "#contract/admin/support";
import type { CaseStatus } from "#contract/cases";
import { useMay } from "../../session/use-staff.ts";
import { FactList } from "../../ui/fact-list.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { Panel } from "../../ui/panel.tsx";
import { PlayerSummary } from "../../ui/player-summary.tsx";
import { Replay } from "../../ui/replay/replay.tsx";
import { useRound } from "../../ui/replay/use-round.ts";
import { RoundLink } from "../../ui/round-link.tsx";
import { useAction } from "../../ui/use-action.ts";
import { AssigneeSelect } from "./assignee-select.tsx";
import { caseStatuses, describeCase } from "./case-names.ts";
import { Message } from "./message.tsx";
import { RecoveryPanel } from "./recovery-panel.tsx";
import { SavedReplies } from "./saved-replies.tsx";
import { changeCase, useCase, writeOnCase } from "./use-cases.ts";

const refresh = { refresh: "cases" } as const;

export function CasePage(): ReactNode {
  const { caseNumber = "" } = useParams();
  const may = useMay();
  const query = useCase(caseNumber);
  return (
    <Loaded query={query}>
      {(found) => (
        <Page
          key={caseNumber}
          title={`Case #${caseNumber}`}
          description={describeCase(found)}
          actions={<Handling found={found} />}
        >
          <Grid>
            <Grid.Col span={8}>
              <Stack>
                <Thread found={found} />
                {found.kind === "round" && found.facts.length > 0 && may("rounds.view") && (
                  <ReportedRound id={found.reference} />
                )}
                {found.kind === "recovery" && may("support.recover") && (
                  <RecoveryPanel found={found} />
                )}
              </Stack>
            </Grid.Col>
            <Grid.Col span={4}>
              <Stack>
                {found.facts.length > 0 && (
                  <Panel title={describeCase(found)}>
                    <FactList
                      facts={Object.fromEntries(
                        found.facts.map(({ label, value }) => [label, value]),
                      )}
                    />
                  </Panel>
                )}
                {found.player && <PlayerSummary id={found.player.id} />}
              </Stack>
            </Grid.Col>
          </Grid>
        </Page>
      )}
    </Loaded>
  );
}

function ReportedRound({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useRound(id)}>
      {(round) => (
        <>
          {!round.vendor && <Replay {...round} />}
          <Text size="sm">
            Its seeds and actions are on round <RoundLink id={id} />.
          </Text>
        </>
      )}
    </Loaded>
  );
}

function Handling({
  found: { caseNumber, status, assignedTo, version },
}: {
  found: CaseDetail;
}): ReactNode {
  const change = useAction(
    (changes: { status?: CaseStatus; assignedTo?: string | null }) =>
      changeCase(caseNumber, { status, assignedTo, version, ...changes }),
    refresh,
  );
  return (
    <>
      <AssigneeSelect
        value={assignedTo}
        onChange={(username) => change.mutate({ assignedTo: username })}
      />
      <NativeSelect
        aria-label="Status"
        data={[...caseStatuses]}
        value={status}
        disabled={!useMay()("support.work")}
        onChange={(event) => change.mutate({ status: event.target.value as CaseStatus })}
      />
    </>
  );
}

function Thread({ found }: { found: CaseDetail }): ReactNode {
  return (
    <Paper p="md">
      <Stack gap="xs">
        {found.messages.map(({ id, kind, author, ...message }) => (
          <Message
            key={id}
            isOurs={kind !== "player"}
            author={kind === "note" ? `Note by ${author}, for staff only` : (author ?? "Player")}
            {...message}
          />
        ))}
        {useMay()("support.work") && <Composer found={found} />}
      </Stack>
    </Paper>
  );
}

function Composer({ found: { caseNumber, kind: caseKind } }: { found: CaseDetail }): ReactNode {
  const [text, setText] = useState("");
  const write = useAction(
    (kind: "reply" | "note") => writeOnCase(caseNumber, { kind, text }),
    refresh,
  );
  const send = (kind: "reply" | "note"): void =>
    write.mutate(kind, { onSuccess: () => setText("") });
  const isLocked = write.isPending || text.trim() === "";
  return (
    <>
      <Textarea
        aria-label="Reply or note"
        rows={3}
        maxLength={4000}
        readOnly={write.isPending}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <Group gap="xs">
        <SavedReplies onPick={(saved) => setText(text + saved)} />
        <Button variant="default" ml="auto" disabled={isLocked} onClick={() => send("note")}>
          Add as a note
        </Button>
        {caseKind !== "recovery" && (
          <Button disabled={isLocked} onClick={() => send("reply")}>
            Reply to the player
          </Button>
        )}
      </Group>
    </>
  );
}
