import { Anchor, Group, SegmentedControl } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { FlagStatus } from "#contract/admin/harm";
import { useFormat } from "../../session/use-format.ts";
import { PagedTable } from "../../ui/data-table.tsx";
import { useFilters } from "../../ui/filters.tsx";
import { optionsOf } from "../../ui/options.ts";
import { Page } from "../../ui/page.tsx";
import { Signs, statusNames } from "./signs.tsx";
import { useFlags } from "./use-harm.ts";

export function FlagsPage(): ReactNode {
  const { dateTime } = useFormat();
  const [{ status = "open" }, setFilters] = useFilters("status");
  return (
    <Page
      title="Signs of harm"
      description="An open or watched player gets no offers or marketing, and is shown their own figures."
    >
      <Group>
        <SegmentedControl
          data={optionsOf(statusNames)}
          value={status}
          onChange={(value) => setFilters({ status: value })}
        />
      </Group>
      <PagedTable
        query={useFlags(status as FlagStatus)}
        keyOf={(flag) => flag.id}
        columns={[
          {
            title: "Player",
            cell: ({ id, player }) => (
              <Anchor component={Link} href={`/harm/${id}`} inherit>
                {player.username}
              </Anchor>
            ),
          },
          { title: "Signs", cell: ({ signs }) => <Signs signs={signs} /> },
          { title: "Saw their figures", cell: ({ isSeen }) => (isSeen ? "Yes" : "Not yet") },
          { title: "Flagged", cell: ({ raisedAt }) => dateTime(raisedAt) },
        ]}
      />
    </Page>
  );
}
