import { Anchor, Badge, Group, Paper, SimpleGrid, Text } from "@mantine/core";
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
    <Paper component="section" aria-label="Right now" px="md" py="sm">
      <SimpleGrid cols={{ base: 2, md: 3, lg: 5 }} spacing="xs" verticalSpacing={6} fz="sm">
        <Count count={playersOnline} color="dark">
          Players online
        </Count>
        {waiting.map((name) => {
          const { label, href, permission } = QUEUES[name];
          return (
            <Count key={name} count={queues[name]} color="yellow">
              {may(permission) ? (
                <Anchor component={Link} href={href} inherit>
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
      </SimpleGrid>
    </Paper>
  );
}

interface CountProps {
  count: number;
  color: string;
  children: ReactNode;
}

function Count({ count, color, children }: CountProps): ReactNode {
  return (
    <Group gap="xs" wrap="nowrap">
      <Badge variant="filled" color={color} autoContrast size="sm" miw={26} px={6} flex="none">
        {count.toLocaleString("en")}
      </Badge>
      {children}
    </Group>
  );
}
