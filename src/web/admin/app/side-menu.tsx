import { Badge, Box, NavLink, ScrollArea } from "@mantine/core";
import { ChevronDown, ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { MENU_GROUPS, type MenuPage } from "../ui/admin-route.ts";
import { useWaiting } from "./use-waiting.ts";

/** One group is open at a time: the current page's, until another is chosen. */
export function SideMenu({ pages }: { pages: MenuPage[] }): ReactNode {
  const [location] = useLocation();
  const current =
    pages.find(({ path }) => path === location) ??
    pages.find(({ path }) => location.startsWith(`${path}/`));
  const [chosen, setChosen] = useState<{ group?: string; at: string }>();
  const openGroup = chosen?.at === location ? chosen.group : current?.group;
  return (
    <ScrollArea p="xs" type="auto" scrollbarSize={6}>
      {MENU_GROUPS.map((group) => (
        <MenuGroup
          key={group}
          pages={pages.filter((page) => page.group === group)}
          current={current}
          isOpen={group === openGroup}
          onToggle={() =>
            setChosen({ group: group === openGroup ? undefined : group, at: location })
          }
        />
      ))}
    </ScrollArea>
  );
}

interface GroupProps {
  pages: MenuPage[];
  current?: MenuPage;
  isOpen: boolean;
  onToggle(): void;
}

function MenuGroup({ pages, current, isOpen, onToggle }: GroupProps): ReactNode {
  const entries = pages.map((page) => (
    <MenuEntry key={page.path} page={page} isCurrent={page === current} />
  ));
  if (pages.length < 2) return entries;
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  return (
    <>
      <NavLink
        component="button"
        label={pages[0]?.group}
        leftSection={<Chevron size={17} />}
        rightSection={!isOpen && <Waiting pages={pages} />}
        aria-expanded={isOpen}
        onClick={onToggle}
        fw={600}
        py={6}
        bdrs="md"
      />
      {isOpen && (
        <Box pl="sm" pb={4}>
          {entries}
        </Box>
      )}
    </>
  );
}

function MenuEntry({ page, isCurrent }: { page: MenuPage; isCurrent: boolean }): ReactNode {
  return (
    <NavLink
      component={Link}
      href={page.path}
      label={page.label}
      leftSection={<page.icon size={17} />}
      rightSection={<Waiting pages={[page]} />}
      aria-current={isCurrent ? "page" : undefined}
      variant="filled"
      py={5}
      bdrs="md"
    />
  );
}

function Waiting({ pages }: { pages: MenuPage[] }): ReactNode {
  const count = useWaiting(pages.map(({ path }) => path));
  if (count === 0) return null;
  return (
    <Badge
      role="img"
      aria-label={`${count} waiting`}
      color="yellow.4"
      c="black"
      variant="filled"
      size="sm"
      px={6}
    >
      {count > 99 ? "99+" : count}
    </Badge>
  );
}
