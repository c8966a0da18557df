import { Anchor, Button, Checkbox, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { ChecklistItem } from "#contract/admin/opening";
import { useMay } from "../../session/use-staff.ts";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { ReasonModal } from "../../ui/reason-modal.tsx";
import { StateBadge } from "../../ui/state-badge.tsx";
import { TryFirst } from "./try-first.tsx";
import { type Launch, openSite, useLaunch } from "./use-launch.ts";

const columns: Column<ChecklistItem>[] = [
  {
    title: "Item",
    cell: ({ title, href }) => (
      <Text inherit style={{ whiteSpace: "nowrap" }}>
        {href ? (
          <Anchor component={Link} href={href} inherit>
            {title}
          </Anchor>
        ) : (
          title
        )}
      </Text>
    ),
  },
  {
    title: "State",
    cell: ({ isDone }) => (
      <StateBadge tone={isDone ? "active" : "inactive"}>{isDone ? "Done" : "To do"}</StateBadge>
    ),
  },
  { title: "Found", cell: ({ detail }) => detail },
];

export function LaunchPage(): ReactNode {
  const query = useLaunch();
  const launch = query.data;
  const actions = (
    <>
      <Button variant="default" loading={query.isFetching} onClick={() => query.refetch()}>
        Check again
      </Button>
      {launch?.isOpen === false && <OpenButton checklist={launch.checklist} />}
    </>
  );
  return (
    <Page title="Launch" description={launch && describe(launch)} actions={actions}>
      <Loaded query={query}>
        {(loaded) => (
          <>
            <DataTable rows={loaded.checklist} columns={columns} keyOf={({ name }) => name} />
            {!loaded.isOpen && <TryFirst launch={loaded} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function describe({ isOpen, checklist }: Launch): string {
  const done = `${checklist.filter(({ isDone }) => isDone).length} of ${checklist.length} items are done.`;
  return isOpen
    ? `The site is open. A new live site stays closed until it has passed this list. ${done}`
    : `The site is closed to all but staff and test accounts. ${done}`;
}

function OpenButton({ checklist }: Pick<Launch, "checklist">): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const [skipped, setSkipped] = useState<string[]>([]);
  const undone = checklist.filter(({ isDone }) => !isDone);
  if (!useMay()("site.edit")) return null;
  return (
    <>
      <Button
        disabled={undone.some(({ mayBeSkipped }) => !mayBeSkipped)}
        onClick={() => setAsking(true)}
      >
        Open the site
      </Button>
      {isAsking && (
        <ReasonModal
          title="Open the site"
          label="Open to everyone"
          refresh="site"
          done="The site is open."
          run={(reason) => openSite({ skipped, reason })}
          onClose={() => setAsking(false)}
        >
          <Text size="sm">
            Anyone can then register and play, and an import of players can no longer be undone.
          </Text>
          <Checkbox.Group value={skipped} onChange={setSkipped}>
            {undone.map(({ name, title, detail }) => (
              <Checkbox
                key={name}
                value={name}
                mb="xs"
                label={`Open without: ${title}`}
                description={detail}
              />
            ))}
          </Checkbox.Group>
        </ReasonModal>
      )}
    </>
  );
}
