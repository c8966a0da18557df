import { Anchor, Breadcrumbs, Button, Group, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { Downline } from "#contract/agents";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { DayRange, FilterSearch, useFilters } from "../../ui/filters.tsx";
import { Page } from "../../ui/page.tsx";
import { MoveModal, RatesModal } from "./tree-modals.tsx";
import { useTree } from "./use-agents.ts";

type Task = { name: "appoint" } | { name: "move" | "rates"; member: Downline };

const ROLES = ["Player", "Top agent", "Sub-agent"];

export function TreePage(): ReactNode {
  const { money, date } = useFormat();
  const mayEdit = useMay()("agents.edit");
  const [{ path, ...filters }, setFilters] = useFilters("path", "username", "from", "to");
  const [task, setTask] = useState<Task>();
  const above = path?.split(",") ?? [];
  const query = { ...filters, under: above.at(-1) };
  const members = useTree(query);
  const open = (names: string[]): void => setFilters({ path: names.join(","), username: null });
  const close = (): void => setTask(undefined);

  const columns: Column<Downline>[] = [
    {
      title: "Member",
      cell: ({ username, type }) =>
        type === 0 ? (
          username
        ) : (
          <Anchor
            component="button"
            inherit
            onClick={() => open([...(filters.username ? [] : above), username])}
          >
            {username}
          </Anchor>
        ),
    },
    {
      title: "Role",
      cell: (member) => (member.isActivated ? ROLES[member.type] : "Not registered yet"),
    },
    { title: "Upline", cell: (member) => member.upline },
    { title: "Joined", cell: (member) => date(member.joinedAt) },
    { title: "Team", numeric: true, cell: (member) => member.type > 0 && member.teamSize },
    {
      title: "Team's valid bets",
      numeric: true,
      cell: (member) => member.type > 0 && money(member.teamValidBets),
    },
    {
      title: "Own valid bets",
      numeric: true,
      cell: (member) => member.upline && money(member.validBets),
    },
    { title: "Rebate", numeric: true, cell: (member) => member.type > 0 && showRates(member) },
    { title: "Actions", cell: (member) => <Actions member={member} onTask={setTask} /> },
  ];

  return (
    <Page
      title="Agent tree"
      description="Open an agent to see their direct downlines. Without dates, figures cover the last seven days."
      actions={
        mayEdit && <Button onClick={() => setTask({ name: "appoint" })}>Appoint an agent</Button>
      }
    >
      <Group align="end">
        <FilterSearch filter="username" label="Any member's username" />
        <DayRange from={filters.from} to={filters.to} onChange={setFilters} />
      </Group>
      {!filters.username && <Path names={above} onOpen={open} />}
      <PagedTable
        query={members}
        columns={columns}
        keyOf={({ username }) => username}
        empty="Nobody here."
      />
      {task?.name === "appoint" && <MoveModal onClose={close} />}
      {task?.name === "move" && <MoveModal member={task.member} onClose={close} />}
      {task?.name === "rates" && <RatesModal member={task.member} onClose={close} />}
    </Page>
  );
}

function showRates({ rates }: Downline): string {
  const [least, most] = [Math.min(...Object.values(rates)), Math.max(...Object.values(rates))];
  return least === most ? `${most}%` : `${least}% to ${most}%`;
}

function Path({ names, onOpen }: { names: string[]; onOpen(names: string[]): void }): ReactNode {
  return (
    <Breadcrumbs separator="›">
      {["Top agents", ...names].map((name, depth) =>
        depth === names.length ? (
          <Text key={name} fw={600}>
            {name}
          </Text>
        ) : (
          <Anchor key={name} component="button" onClick={() => onOpen(names.slice(0, depth))}>
            {name}
          </Anchor>
        ),
      )}
    </Breadcrumbs>
  );
}

function Actions({ member, onTask }: { member: Downline; onTask(task: Task): void }): ReactNode {
  const mayEdit = useMay()("agents.edit");
  const isAgent = member.type > 0;
  const look = { size: "compact-sm", variant: "default" };
  return (
    <Group gap="xs" wrap="nowrap">
      {mayEdit && (
        <Button {...look} onClick={() => onTask({ name: "move", member })}>
          Move
        </Button>
      )}
      {mayEdit && isAgent && (
        <Button {...look} onClick={() => onTask({ name: "rates", member })}>
          Rates
        </Button>
      )}
      {isAgent && (
        <Button {...look} component={Link} href={`/contracts?username=${member.username}`}>
          Contracts
        </Button>
      )}
    </Group>
  );
}
