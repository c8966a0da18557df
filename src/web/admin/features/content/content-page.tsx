import { Button, Tabs, Text } from "@mantine/core";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ContentItem, Placement } from "#contract/admin/content";
import { useMay } from "../../session/use-staff.ts";
import { useFilters } from "../../ui/filters.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { ContentEditor } from "./content-editor.tsx";
import { ContentTable } from "./content-table.tsx";
import { placements } from "./placements.ts";
import { useContentItems } from "./use-content.ts";

const everyPlacement = Object.keys(placements) as Placement[];

export function ContentPage(): ReactNode {
  const [filters, setFilters] = useFilters("placement");
  const placement = everyPlacement.find((name) => name === filters.placement) ?? "m_home";
  const [editing, setEditing] = useState<{ item?: ContentItem }>();
  const { noun, help } = placements[placement];
  const items = useContentItems(placement);

  const addButton = useMay()("content.edit") && (
    <Button leftSection={<Plus size={16} />} onClick={() => setEditing({})}>
      New {noun}
    </Button>
  );
  return (
    <Page title="Content" description="What players see, and when." actions={addButton}>
      <Tabs value={placement} onChange={(name) => setFilters({ placement: name })}>
        <Tabs.List>
          {everyPlacement.map((name) => (
            <Tabs.Tab key={name} value={name}>
              {placements[name].tab}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value={placement}>
          <Text size="sm" c="dimmed" my="sm">
            {help}
          </Text>
          <Loaded query={items}>
            {({ list }) => <ContentTable items={list} onOpen={(item) => setEditing({ item })} />}
          </Loaded>
        </Tabs.Panel>
      </Tabs>
      {editing && (
        <ContentEditor placement={placement} {...editing} onClose={() => setEditing(undefined)} />
      )}
    </Page>
  );
}
