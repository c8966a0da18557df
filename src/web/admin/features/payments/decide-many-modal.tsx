import { Alert, Button, Checkbox, Group, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { money as asMoney, pesos } from "#maths/money";
import { useFormat } from "../../session/use-format.ts";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { FormModal } from "../../ui/form-modal.tsx";
import { useAction } from "../../ui/use-action.ts";

interface Payment {
  id: string;
  amount: string;
  player: { username: string };
}

interface Result {
  id: string;
  status: string | null;
  refusal: { message: string } | null;
}

interface DecideManyProps<Row> {
  title: string;
  help: string;
  /** As in "Approve 3 for ₱900.00". */
  verb: string;
  rows: Row[];
  /** Whether a row starts ticked. */
  isOffered(row: Row): boolean;
  columns: Column<Row>[];
  /** The words for each status that a payment can be left in. */
  outcomes: Record<string, string>;
  run(ids: string[]): Promise<{ list: Result[] }>;
  onClose(): void;
}

/** Confirms one act on several payments, then says what became of each. */
export function DecideManyModal<Row extends Payment>(props: DecideManyProps<Row>): ReactNode {
  const { title, help, verb, outcomes, onClose } = props;
  const { money } = useFormat();
  // The list stands still, so that nothing is decided which was not on the screen.
  const [rows] = useState(props.rows);
  const [ids, setIds] = useState(() => rows.filter(props.isOffered).map(({ id }) => id));
  const action = useAction(() => props.run(ids), { refresh: "payments" });
  const results = action.data?.list;
  const chosen = rows.filter(({ id }) => ids.includes(id));
  const total = asMoney(chosen.reduce((sum, { amount }) => sum + pesos(amount), 0n));

  const facts: Column<Row>[] = [
    { title: "Player", cell: (row) => row.player.username },
    { title: "Amount", numeric: true, cell: (row) => money(row.amount) },
    ...props.columns,
  ];
  const tick: Column<Row> = {
    title: verb,
    cell: ({ id, player, amount }) => (
      <Checkbox
        aria-label={`${player.username}, ${money(amount)}`}
        checked={ids.includes(id)}
        disabled={action.isPending}
        onChange={({ target }) =>
          setIds(target.checked ? [...ids, id] : ids.filter((other) => other !== id))
        }
      />
    ),
  };
  const outcome: Column<Row> = {
    title: "Result",
    cell(row) {
      const { status, refusal } = results?.find(({ id }) => id === row.id) ?? {};
      return <b>{refusal?.message ?? outcomes[status ?? ""] ?? status}</b>;
    },
  };
  const refused = results?.filter(({ refusal }) => refusal).length ?? 0;

  return (
    <FormModal size={960} title={title} onClose={onClose}>
      <Stack>
        {results ? (
          <Alert color={refused > 0 ? "yellow" : "teal"}>
            {results.length - refused} done, {refused} refused.
          </Alert>
        ) : (
          <Text size="sm">{help}</Text>
        )}
        <DataTable
          rows={results ? chosen : rows}
          columns={results ? [...facts, outcome] : [tick, ...facts]}
          keyOf={(row) => row.id}
          empty="Nothing is waiting for you."
        />
        <Group justify="end">
          {results ? (
            <Button onClick={onClose}>Done</Button>
          ) : (
            <Button
              disabled={ids.length === 0}
              loading={action.isPending}
              onClick={() => action.mutate()}
            >
              {verb} {ids.length} for {money(total)}
            </Button>
          )}
        </Group>
      </Stack>
    </FormModal>
  );
}
