import { Anchor, Box, Group, Paper, Select, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { DepositItem, WithdrawalItem } from "#contract/admin/payments";
import type { ListPage } from "#shared/use-pages.ts";
import { useFormat } from "../../session/use-format.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { SearchInput, useFilters } from "../../ui/filters.tsx";
import { INCOMPLETE, MomentInput } from "../../ui/moment-input.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";
import { StateBadge, type Tone } from "../../ui/state-badge.tsx";
import { usePagedList } from "../../ui/use-paged-list.ts";

type Item = DepositItem | WithdrawalItem;

interface Search<Status> {
  status?: Status | "open";
  text?: string;
  amount?: string;
  from?: string;
  to?: string;
  cursor?: string;
}

interface QueueProps<Row extends Item> {
  name: string;
  statuses: Record<Row["status"], [label: string, tone: Tone]>;
  search(query: Search<Row["status"]>): Promise<ListPage<Row>>;
  method(row: Row): ReactNode;
  detail(id: string): ReactNode;
}

const END_OF_MINUTE = 59_999;

/** A searchable list, with the item that is open beside it. */
export function Queue<Row extends Item>({
  name,
  statuses,
  search,
  method,
  detail,
}: QueueProps<Row>): ReactNode {
  const { money, dateTime } = useFormat();
  const [{ id, status = "open", ...filters }, setFilters] = useFilters(
    "id",
    "status",
    "text",
    "amount",
    "from",
    "to",
  );
  const isSet = (moment?: string): moment is string =>
    !Number.isNaN(Date.parse(moment ?? INCOMPLETE));
  const query = {
    ...filters,
    status: status === "all" ? undefined : (status as Row["status"]),
    from: isSet(filters.from) ? filters.from : undefined,
    to: isSet(filters.to)
      ? new Date(Date.parse(filters.to) + END_OF_MINUTE).toISOString()
      : undefined,
  };
  const rows = usePagedList(["payments", name, query], (cursor) => search({ ...query, cursor }));
  // A search is for any payment, not only for those that wait.
  const find = (changes: Record<string, string | null>): void =>
    setFilters({ ...changes, status: status === "open" ? "all" : status });

  const columns: Column<Row>[] = [
    {
      title: "Started",
      cell: (row) => (
        <Anchor
          component="button"
          inherit
          ta="left"
          fw={row.id === id ? 700 : undefined}
          aria-current={row.id === id}
          onClick={() => setFilters({ id: row.id })}
        >
          {dateTime(row.createdAt)}
        </Anchor>
      ),
    },
    { title: "Player", cell: (row) => <PlayerLink player={row.player} /> },
    { title: "Method", cell: method },
    { title: "Amount", numeric: true, cell: (row) => money(row.amount) },
    {
      title: "Status",
      cell(row) {
        const [label, tone] = statuses[row.status as Row["status"]];
        return (
          <StateBadge tone={tone}>{row.claimedBy ? `With ${row.claimedBy}` : label}</StateBadge>
        );
      },
    },
  ];
  const labels = Object.entries<[string, string]>(statuses).map(([value, [label]]) => ({
    value,
    label,
  }));

  return (
    <>
      <Group align="end" gap="sm">
        <Select
          label="Show"
          w={190}
          allowDeselect={false}
          data={[
            { value: "open", label: "Waiting for staff" },
            { value: "all", label: "All" },
            ...labels,
          ]}
          value={status}
          onChange={(value) => setFilters({ status: value })}
        />
        <SearchInput
          label="Reference or username"
          w={260}
          searched={filters.text}
          onSearch={(text) => find({ text })}
        />
        <SearchInput
          label="Exact amount"
          w={140}
          searched={filters.amount}
          onSearch={(amount) => find({ amount })}
        />
        <MomentInput
          label="From"
          value={isSet(filters.from) || filters.from === INCOMPLETE ? filters.from : null}
          onChange={(from) => from !== (filters.from ?? null) && find({ from })}
        />
        <MomentInput
          label="To"
          value={isSet(filters.to) || filters.to === INCOMPLETE ? filters.to : null}
          onChange={(to) => to !== (filters.to ?? null) && find({ to })}
        />
      </Group>
      <Group align="start">
        <Box flex="1 1 520px" miw={0}>
          <PagedTable
            query={rows}
            columns={columns}
            keyOf={(row) => row.id}
            empty={status === "open" ? "Nothing is waiting." : "Nothing matches."}
          />
        </Box>
        <Stack w={400} key={id}>
          {id ? (
            detail(id)
          ) : (
            <Paper p="xl">
              <Text size="sm" c="dimmed" ta="center">
                Choose a row's time to see its facts and decide it.
              </Text>
            </Paper>
          )}
        </Stack>
      </Group>
    </>
  );
}
