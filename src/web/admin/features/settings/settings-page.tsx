import { Tabs } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useFilters } from "../../ui/filters.tsx";
import { Page } from "../../ui/page.tsx";
import { sections } from "./sections.ts";

export function SettingsPage(): ReactNode {
  const [filters, setFilters] = useFilters("section");
  const chosen = sections.find(({ name }) => name === filters.section)?.name ?? "brand";
  // A form stays mounted once opened, so that looking at another loses nothing typed.
  const [opened, setOpened] = useState<string[]>([]);

  function choose(section: string | null): void {
    setOpened([...opened, chosen]);
    setFilters({ section });
    scrollTo(0, 0);
  }

  return (
    <Page title="Settings" description="A saved change reaches players without a restart.">
      <Tabs
        keepMountedMode="display-none"
        orientation="vertical"
        variant="pills"
        value={chosen}
        onChange={choose}
      >
        <Tabs.List miw={180}>
          {sections.map(({ name, title }) => (
            <Tabs.Tab key={name} value={name} py={7} styles={{ tabLabel: { textAlign: "left" } }}>
              {title}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {sections.map(({ name, Form }) => (
          <Tabs.Panel key={name} value={name} pl="lg" miw={0}>
            {(name === chosen || opened.includes(name)) && <Form />}
          </Tabs.Panel>
        ))}
      </Tabs>
    </Page>
  );
}
