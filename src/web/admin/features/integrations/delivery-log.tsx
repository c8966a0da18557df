import { Button, Group, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { type ReactNode, useState } from "react";
import type { Attempt, Delivery, Webhook } from "#contract/admin/business-events";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { FilterSelect, useFilters } from "../../ui/filters.tsx";
import { FormModal } from "../../ui/form-modal.tsx";
import { useToday } from "../../ui/period-picker.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { SectionTitle } from "../../ui/section-title.tsx";
import { StateBadge } from "../../ui/state-badge.tsx";
import { useAction } from "../../ui/use-action.ts";
import { replayEvents, useDeliveries } from "./use-integrations.ts";

const stateNames = { pending: "Pending", delivered: "Delivered", failed: "Failed" };
const tones = { pending: "waiting", delivered: "active", failed: "inactive" } as const;

export function DeliveryLog({ webhook }: { webhook: Webhook }): ReactNode {
  const { dateTime } = useFormat();
  const [filters] = useFilters("state");
  const mayManage = useMay()("integrations.manage");
  const state = (Object.keys(stateNames) as Delivery["state"][]).find(
    (one) => one === filters.state,
  );
  const again = useAction((deliveryId: string) => replayEvents(webhook.id, { deliveryId }), {
    refresh: "integrations",
    done: "It will be sent again.",
  });
  const describe = ({ at, status, error }: Attempt): ReactNode => (
    <div key={at}>{`${dateTime(at)}: ${error ?? `HTTP ${status}`}`}</div>
  );
  const columns: Column<Delivery>[] = [
    { title: "Position", cell: ({ position }) => position },
    { title: "Event", cell: ({ type }) => type },
    {
      title: "State",
      cell: (row) => <StateBadge tone={tones[row.state]}>{stateNames[row.state]}</StateBadge>,
    },
    { title: "Tries", cell: ({ attempts }) => attempts.map(describe) },
    { title: "Next try", cell: (row) => row.state === "pending" && dateTime(row.dueAt) },
    {
      title: "Action",
      cell: ({ id }) =>
        mayManage && (
          <Button size="compact-sm" variant="default" onClick={() => again.mutate(id)}>
            Send again
          </Button>
        ),
    },
  ];
  return (
    <>
      <Group align="end" justify="space-between">
        <SectionTitle>Deliveries to {new URL(webhook.url).host}</SectionTitle>
        <Group align="end" gap="xs">
          <FilterSelect filter="state" aria-label="State" names={stateNames} />
          {mayManage && <ReplayButton id={webhook.id} />}
        </Group>
      </Group>
      <PagedTable
        query={useDeliveries(webhook.id, state)}
        columns={columns}
        keyOf={({ id }) => id}
        empty="None in the last 14 days."
      />
    </>
  );
}

function ReplayButton({ id }: { id: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const form = useForm({ initialValues: { since: useToday() } });
  return (
    <>
      <Button variant="default" onClick={() => setOpen(true)}>
        Replay from a day
      </Button>
      {isOpen && (
        <FormModal title="Replay events" onClose={() => setOpen(false)}>
          <SaveForm
            form={form}
            label="Replay"
            done="They will be sent again."
            refresh="integrations"
            save={(values) => replayEvents(id, values)}
            onSaved={() => setOpen(false)}
          >
            <Text size="sm">Each keeps its id, so a receiver can pass over those that it has.</Text>
            <TextInput type="date" label="Since" {...form.getInputProps("since")} />
          </SaveForm>
        </FormModal>
      )}
    </>
  );
}
