import { Button, Code, Stack, Textarea } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { ReactNode } from "react";
import type * as contract from "#contract/admin/players";
import type { ListPage } from "#shared/use-pages.ts";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { useFilters } from "../../ui/filters.tsx";
import { RoundLink } from "../../ui/round-link.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { usePagedList } from "../../ui/use-paged-list.ts";
import {
  addNote,
  listPlayerBets,
  listPlayerDevices,
  listPlayerLedger,
  listPlayerLogins,
  listPlayerNotes,
} from "./read-history.ts";

interface TabProps {
  player: contract.PlayerDetail;
}

interface HistoryProps<Row> extends TabProps {
  name: string;
  fetchPage(request: {
    params: { id: string };
    query: { cursor?: string };
  }): Promise<ListPage<Row>>;
  columns: NoInfer<Column<Row>>[];
}

function History<Row extends { id: string; at: string }>({
  player: { id },
  name,
  fetchPage,
  columns,
}: HistoryProps<Row>): ReactNode {
  const { dateTime } = useFormat();
  const rows = usePagedList(["players", id, name], (cursor) =>
    fetchPage({ params: { id }, query: { cursor } }),
  );
  const when: Column<Row> = { title: "When", cell: (row) => dateTime(row.at) };
  return <PagedTable query={rows} columns={[when, ...columns]} keyOf={(row) => row.id} />;
}

export function Ledger({ player }: TabProps): ReactNode {
  const { exactMoney } = useFormat();
  return (
    <History
      player={player}
      name="ledger"
      fetchPage={listPlayerLedger}
      columns={[
        { title: "Kind", cell: (entry) => entry.kind },
        { title: "Reference", cell: (entry) => entry.reference },
        { title: "Reason", cell: (entry) => entry.note },
        { title: "Account", cell: (entry) => entry.account },
        { title: "Amount", numeric: true, cell: (entry) => exactMoney(entry.amount) },
        { title: "Balance after", numeric: true, cell: (entry) => exactMoney(entry.balanceAfter) },
      ]}
    />
  );
}

export function Bets({ player }: TabProps): ReactNode {
  const { exactMoney } = useFormat();
  const [{ round }, setFilters] = useFilters("round");
  return (
    <Stack gap="xs">
      <History
        player={player}
        name={`bets ${round}`}
        fetchPage={({ params, query }) => listPlayerBets(params.id, { ...query, round })}
        columns={[
          { title: "Round", cell: (bet) => <RoundLink id={bet.id} /> },
          { title: "Game", cell: (bet) => bet.gameName },
          { title: "Status", cell: (bet) => bet.status },
          { title: "Nonce", numeric: true, cell: (bet) => bet.nonce },
          { title: "Stake", numeric: true, cell: (bet) => exactMoney(bet.stake) },
          { title: "Payout", numeric: true, cell: (bet) => exactMoney(bet.payout) },
        ]}
      />
      {round && (
        <Button variant="default" onClick={() => setFilters({ round: null })}>
          Show every round
        </Button>
      )}
    </Stack>
  );
}

export function Logins({ player }: TabProps): ReactNode {
  return (
    <History
      player={player}
      name="logins"
      fetchPage={listPlayerLogins}
      columns={[
        { title: "Method", cell: (login) => login.method },
        { title: "Result", cell: (login) => login.result.replaceAll("_", " ") },
        { title: "IP address", cell: (login) => login.address },
        { title: "Device", cell: (login) => <Code>{login.deviceId.slice(0, 8)}</Code> },
      ]}
    />
  );
}

export function Devices({ player }: TabProps): ReactNode {
  return (
    <History
      player={player}
      name="devices"
      fetchPage={listPlayerDevices}
      columns={[
        { title: "Device", cell: (device) => <Code>{device.deviceId.slice(0, 8)}</Code> },
        { title: "Browser", cell: (device) => device.userAgent },
        { title: "Last IP address", cell: (device) => device.address },
        { title: "Logins", numeric: true, cell: (device) => device.logins },
      ]}
    />
  );
}

export function Notes({ player }: TabProps): ReactNode {
  const form = useForm({ initialValues: { text: "" } });
  return (
    <Stack>
      {useMay()("players.annotate") && (
        <SaveForm
          form={form}
          label="Add note"
          refresh="players"
          save={(body) => addNote(player.id, body)}
          onSaved={form.reset}
        >
          <Textarea
            label="Note"
            description="Only staff see it."
            maxLength={4000}
            {...form.getInputProps("text")}
          />
        </SaveForm>
      )}
      <History
        player={player}
        name="notes"
        fetchPage={listPlayerNotes}
        columns={[
          { title: "By", cell: (note) => note.author },
          {
            title: "Note",
            cell: (note) => <span style={{ whiteSpace: "pre-wrap" }}>{note.text}</span>,
          },
        ]}
      />
    </Stack>
  );
}
