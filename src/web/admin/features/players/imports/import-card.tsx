import { Anchor, Button, Group, Paper, Progress, SimpleGrid, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { PlayerImport } from "#contract/admin/player-imports";
import { useFormat } from "../../../session/use-format.ts";
import { useSite, useStaff } from "../../../session/use-staff.ts";
import { FactList } from "../../../ui/fact-list.tsx";
import { RowNotes } from "../../../ui/import-dialog.tsx";
import { Loaded } from "../../../ui/loaded.tsx";
import { ReasonModal } from "../../../ui/reason-modal.tsx";
import { StateBadge, type Tone } from "../../../ui/state-badge.tsx";
import { FilePreview } from "./file-preview.tsx";
import { moveImport, useImportDetail } from "./use-imports.ts";

type Props = { playerImport: PlayerImport };

const states: Record<PlayerImport["state"], [Tone, string]> = {
  reading: ["waiting", "Being read"],
  checked: ["waiting", "Checked"],
  waiting: ["waiting", "Waits for a second person"],
  rejected: ["inactive", "Rejected"],
  running: ["waiting", "Importing"],
  stopped: ["inactive", "Stopped by a clash"],
  done: ["active", "Imported"],
  undoing: ["waiting", "Being undone"],
  undone: ["inactive", "Undone"],
};

const actions = {
  approve: { label: "Approve", effect: "The accounts are opened, and their balances are real." },
  reject: { label: "Reject", effect: "Nothing is imported, and the file's rows are deleted." },
  undo: {
    label: "Undo",
    effect:
      "Its accounts and their details are removed, and their balances taken back. The file can then be imported again.",
  },
};

const count = (number: number): string => number.toLocaleString("en");

export function ImportCard({ playerImport }: Props): ReactNode {
  const { dateTime } = useFormat();
  const { state, fileName, startedBy, approvedBy, changedAt, file, site } = playerImport;
  const [tone, label] = states[state];
  return (
    <Paper p="md" component="section" aria-label={fileName}>
      <Stack gap="sm">
        <Group gap="sm">
          <Text fw={600}>{fileName}</Text>
          <StateBadge tone={tone}>{label}</StateBadge>
          <Text size="sm" c="dimmed" mr="auto">
            From {startedBy}
            {approvedBy && `, approved by ${approvedBy}`} · {dateTime(changedAt)}
          </Text>
          <Actions playerImport={playerImport} />
        </Group>
        {(state === "running" || state === "undoing") && (
          <Progress aria-label="Players on the site" value={(100 * site.players) / file.players} />
        )}
        {state !== "rejected" && state !== "undone" && <Totals playerImport={playerImport} />}
        {(state === "waiting" || state === "stopped") && <Rows playerImport={playerImport} />}
      </Stack>
    </Paper>
  );
}

function Totals({ playerImport }: Props): ReactNode {
  const { money } = useFormat();
  const { state, file, site, added, matches } = playerImport;
  const isEqual = site.players === file.players && site.balances === file.balances;
  return (
    <SimpleGrid cols={3} spacing="xl" style={{ alignItems: "start" }}>
      <FactList
        facts={{
          "In the file": `${count(file.players)} players`,
          Balances: money(file.balances),
          Agents: count(file.agents),
          "Already here": count(file.alreadyThere),
        }}
      />
      <FactList
        facts={{
          Verified: count(file.verified),
          "On a break": count(file.onBreak),
          "No password": count(file.withoutPassword),
        }}
      />
      {state !== "waiting" && (
        <FactList
          facts={{
            "On the site": `${count(site.players)} players, ${count(added)} new`,
            "In the ledger": money(site.balances),
            "List matches": (
              <Anchor component={Link} href="/restricted" inherit>
                {count(matches)}
              </Anchor>
            ),
            Totals: state === "done" ? `${isEqual ? "Equal" : "Differ from"} the file's` : null,
          }}
        />
      )}
    </SimpleGrid>
  );
}

function Rows({ playerImport }: Props): ReactNode {
  return (
    <Loaded query={useImportDetail(playerImport)}>
      {(detail) => (
        <>
          <RowNotes title="Correct it, and import the file again" notes={detail.problems} />
          <FilePreview {...detail} />
        </>
      )}
    </Loaded>
  );
}

function Actions({ playerImport: { id, state, fileName, startedBy } }: Props): ReactNode {
  const [asked, setAsked] = useState<keyof typeof actions>();
  const { mode, hasOpened } = useSite();
  const isOwn = useStaff().username === startedBy;
  const mayUndo = ["running", "stopped", "done"].includes(state) && (mode === "demo" || !hasOpened);
  const offered = {
    approve: state === "waiting" && !isOwn,
    reject: state === "waiting",
    undo: mayUndo,
  };
  const names = (["approve", "reject", "undo"] as const).filter((name) => offered[name]);
  return (
    <>
      {names.map((name) => (
        <Button
          key={name}
          size="compact-sm"
          variant={name === "approve" ? "filled" : "default"}
          onClick={() => setAsked(name)}
        >
          {actions[name].label}
        </Button>
      ))}
      {asked && (
        <ReasonModal
          title={`${actions[asked].label} the import of ${fileName}`}
          label={actions[asked].label}
          refresh="players"
          done="Done."
          run={(reason) => moveImport(id, { action: asked, reason })}
          onClose={() => setAsked(undefined)}
        >
          <Text size="sm">{actions[asked].effect}</Text>
        </ReasonModal>
      )}
    </>
  );
}
