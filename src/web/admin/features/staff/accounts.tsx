import { Badge, Button, Code, Group, Modal, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { StaffMember } from "#contract/admin/staff";
import { useFormat } from "../../session/use-format.ts";
import { useStaff } from "../../session/use-staff.ts";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { ReasonModal } from "../../ui/reason-modal.tsx";
import { SectionTitle } from "../../ui/section-title.tsx";
import { AddStaffModal, EditStaffModal } from "./account-modals.tsx";
import { resetStaffAccess } from "./use-accounts.ts";

type Task = { kind: "add" } | { kind: "edit" | "reset"; account: StaffMember };

export function Accounts({
  staff,
  roleNames,
}: {
  staff: StaffMember[];
  roleNames: string[];
}): ReactNode {
  const { dateTime } = useFormat();
  const { username } = useStaff();
  const [task, setTask] = useState<Task>();
  const [issued, setIssued] = useState<{ temporaryPassword: string }>();
  const close = (): void => setTask(undefined);

  const columns: Column<StaffMember>[] = [
    { title: "Username", cell: (account) => account.username },
    { title: "Role", cell: (account) => account.role },
    {
      title: "Access",
      cell: ({ active }) => (
        <Badge color={active ? "violet" : "gray"}>{active ? "Active" : "Removed"}</Badge>
      ),
    },
    { title: "Authenticator", cell: ({ hasTotp }) => (hasTotp ? "Set up" : "Not set up") },
    {
      title: "Last sign-in",
      cell: ({ lastLoginAt }) => (lastLoginAt ? dateTime(lastLoginAt) : "Never"),
    },
    {
      title: "Actions",
      numeric: true,
      cell: (account) => (
        <>
          <Button
            size="compact-sm"
            variant="subtle"
            onClick={() => setTask({ kind: "edit", account })}
          >
            Edit
          </Button>
          {account.username === username ? (
            <Button size="compact-sm" variant="subtle" component={Link} href="/account">
              My account
            </Button>
          ) : (
            <Button
              size="compact-sm"
              variant="subtle"
              onClick={() => setTask({ kind: "reset", account })}
            >
              {" "}
              Reset access{" "}
            </Button>
          )}
        </>
      ),
    },
  ];

  return (
    <Stack gap="xs">
      <Group justify="space-between">
        <SectionTitle>Accounts</SectionTitle>
        <Button onClick={() => setTask({ kind: "add" })}>Add staff</Button>
      </Group>
      <DataTable rows={staff} columns={columns} keyOf={(account) => account.id} />
      {task?.kind === "add" && (
        <AddStaffModal roleNames={roleNames} onAdded={setIssued} onClose={close} />
      )}
      {task?.kind === "edit" && (
        <EditStaffModal account={task.account} roleNames={roleNames} onClose={close} />
      )}
      {task?.kind === "reset" && (
        <ReasonModal
          title={`Reset ${task.account.username}'s access`}
          label="Reset access"
          refresh="staff"
          run={(reason) => resetStaffAccess(task.account.id, { reason })}
          onDone={setIssued}
          onClose={close}
        >
          <Text size="sm">
            This signs them out, revokes their API keys, forgets their authenticator and gives them
            a temporary password.
          </Text>
        </ReasonModal>
      )}
      <Modal
        opened={issued !== undefined}
        title="Temporary password"
        closeOnClickOutside={false}
        onClose={() => setIssued(undefined)}
      >
        <Text size="sm" mb="sm">
          Pass it on privately. It is not shown again, and must be changed at the first sign-in.
        </Text>
        <Code block>{issued?.temporaryPassword}</Code>
      </Modal>
    </Stack>
  );
}
