import { Anchor, Button, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { RoundDetail } from "#contract/admin/rounds";
import { useFormat } from "../../session/use-format.ts";
import { DataTable } from "../../ui/data-table.tsx";
import { Panel } from "../../ui/panel.tsx";
import { useAction } from "../../ui/use-action.ts";
import { readVendorRecord } from "./use-rounds.ts";

const kindNames = { bet: "Bet", win: "Win", rollback: "Rollback" };
const stateNames = { standing: "Stands", rolled_back: "Rolled back", voided: "Voided by staff" };

type Props = { id: string } & NonNullable<RoundDetail["vendor"]>;

export function VendorCalls({ id, round, calls }: Props): ReactNode {
  const { dateTime, exactMoney } = useFormat();
  const record = useAction(() => readVendorRecord(id));
  return (
    <Panel title="What the vendor sent">
      <DataTable
        rows={calls}
        keyOf={(call) => call.transactionId}
        columns={[
          { title: "Received", cell: (call) => dateTime(call.receivedAt) },
          { title: "Call", cell: (call) => kindNames[call.kind] },
          { title: "Transaction", cell: (call) => call.transactionId },
          { title: "State", cell: (call) => stateNames[call.state] },
          {
            title: "Amount",
            numeric: true,
            cell: (call) => call.kind !== "rollback" && exactMoney(call.amount),
          },
        ]}
      />
      <Group justify="space-between">
        <Text size="sm">Vendor's round: {round ?? "not named"}</Text>
        {record.data ? (
          <Anchor href={record.data.url} target="_blank" rel="noreferrer" size="sm">
            Open the vendor's record
          </Anchor>
        ) : (
          <Button variant="default" loading={record.isPending} onClick={() => record.mutate()}>
            Ask for the vendor's record
          </Button>
        )}
      </Group>
    </Panel>
  );
}
