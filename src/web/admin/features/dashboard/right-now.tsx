import { Anchor, Group, Paper, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { QUEUE_NAMES, QUEUES } from "#contract/admin/queues";
import type { readDashboard } from "#contract/admin/reports";
import type { ReplyOf } from "#contract/endpoint";
import { useMay } from "../../session/use-staff.ts";

export type Dashboard = ReplyOf<typeof readDashboard>;

export function RightNow({
  dashboard: { playersOnline, queues },
}: {
  dashboard: Dashboard;
}): ReactNode {
  const may = useMay();
  const waiting = QUEUE_NAMES.filter((name) => queues[name] > 0);
  return (
    <Paper component="section" aria-label="Right now" px="md" py="xs">
      <Group gap="4px 24px" fz="sm">
        <Count count={playersOnline}>Players online</Count>
        {waiting.map((name) => {
          const { label, href, permission } = QUEUES[name];
          return (
            <Count key={name} count={queues[name]}>
              {may(permission) ? (
                <Anchor component={Link} href={href} inherit underline="always">
                  {label}
                </Anchor>
              ) : (
                label
              )}
            </Count>
          );
        })}
        {waiting.length === 0 && (
          <Text inherit c="dimmed">
            No work is waiting.
          </Text>
        )}
      </Group>
    </Paper>
  );
}

function Count({ count, children }: { count: number; children: ReactNode }): ReactNode {
  return (
    <div>
      {children} <strong>{count.toLocaleString("en")}</strong>
    </div>
  );
}
