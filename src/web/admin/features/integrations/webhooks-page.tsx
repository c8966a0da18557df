import { Anchor, Button, Group } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { BusinessEvent, Webhook, WebhookEdit } from "#contract/admin/business-events";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { ConfirmModal } from "../../ui/confirm-modal.tsx";
import { type Column, DataTable, PagedTable } from "../../ui/data-table.tsx";
import { useFilters } from "../../ui/filters.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { SectionTitle } from "../../ui/section-title.tsx";
import { StateBadge } from "../../ui/state-badge.tsx";
import { DeliveryLog } from "./delivery-log.tsx";
import { removeWebhook, useLatestEvents, useWebhooks } from "./use-integrations.ts";
import { WebhookEditor } from "./webhook-editor.tsx";

const stateNames = { on: "On", off: "Off", failed: "Stopped by failures" };
const blank: WebhookEdit = { url: "", types: [], isOn: true, version: 0 };

export function WebhooksPage(): ReactNode {
  const [{ log }, setFilters] = useFilters("log");
  const [edited, setEdited] = useState<WebhookEdit>();
  const [removed, setRemoved] = useState<Webhook>();
  const mayManage = useMay()("integrations.manage");
  const webhooks = useWebhooks();
  const logged = webhooks.data?.list.find(({ id }) => id === log);
  const button = (label: string, onClick: () => void): ReactNode => (
    <Button size="compact-sm" variant="default" onClick={onClick}>
      {label}
    </Button>
  );
  const columns: Column<Webhook>[] = [
    { title: "Address", cell: ({ url }) => url },
    { title: "Events", cell: ({ types }) => types.join(", ") },
    {
      title: "State",
      cell: ({ state }) => (
        <StateBadge tone={state === "on" ? "active" : "inactive"}>{stateNames[state]}</StateBadge>
      ),
    },
    { title: "Pending", numeric: true, cell: ({ pending }) => pending },
    {
      title: "Actions",
      cell: (webhook) => (
        <Group gap="xs" wrap="nowrap">
          {webhook === logged
            ? button("Hide the log", () => setFilters({ log: null }))
            : button("Deliveries", () => setFilters({ log: webhook.id }))}
          {mayManage &&
            button("Edit", () => setEdited({ ...webhook, isOn: webhook.state === "on" }))}
          {mayManage && button("Remove", () => setRemoved(webhook))}
        </Group>
      ),
    },
  ];

  return (
    <Page
      title="Webhooks"
      description="Your own systems hear of sign-ups, payments, play and exclusions, or read them from the feed with an API key. Events hold ids and amounts, and no personal details."
      actions={mayManage && <Button onClick={() => setEdited(blank)}>New webhook</Button>}
    >
      <Loaded query={webhooks}>
        {({ list }) => (
          <DataTable rows={list} columns={columns} keyOf={({ id }) => id} empty="No webhooks." />
        )}
      </Loaded>
      {logged ? <DeliveryLog webhook={logged} /> : <LatestEvents />}
      {edited && <WebhookEditor webhook={edited} onClose={() => setEdited(undefined)} />}
      {removed && (
        <ConfirmModal
          title="Remove this webhook?"
          label="Remove"
          refresh="integrations"
          run={() => removeWebhook(removed.id)}
          onClose={() => setRemoved(undefined)}
        >
          Nothing more is sent to {removed.url}, and its log is deleted.
        </ConfirmModal>
      )}
    </Page>
  );
}

function LatestEvents(): ReactNode {
  const { dateTime } = useFormat();
  const columns: Column<BusinessEvent>[] = [
    { title: "Position", cell: ({ position }) => position },
    { title: "When", cell: ({ timestamp }) => dateTime(timestamp) },
    { title: "Event", cell: ({ type }) => type },
    {
      title: "Player id",
      cell: ({ data: { playerId } }) => (
        <Anchor component={Link} href={`/players/${playerId}`} inherit>
          {playerId}
        </Anchor>
      ),
    },
    {
      title: "Facts",
      cell: ({ data: { playerId: _playerId, ...facts } }) =>
        Object.entries(facts)
          .map(([name, value]) => `${name} ${value}`)
          .join(", "),
    },
  ];
  return (
    <>
      <SectionTitle>Latest events</SectionTitle>
      <PagedTable
        query={useLatestEvents()}
        columns={columns}
        keyOf={({ id }) => id}
        empty="None yet."
      />
    </>
  );
}
