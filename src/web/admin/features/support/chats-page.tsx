import {
  Button,
  Checkbox,
  Grid,
  NavLink,
  Paper,
  SegmentedControl,
  Stack,
  Text,
} from "@mantine/core";
import type { ReactNode } from "react";
import { useFormat } from "../../session/use-format.ts";
import { useStaff } from "../../session/use-staff.ts";
import { useFilters } from "../../ui/filters.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { PlayerSummary } from "../../ui/player-summary.tsx";
import { ConversationPanel } from "./conversation-panel.tsx";
import { useConversations } from "./use-chats.ts";

const statuses = [
  { value: "waiting", label: "Waiting" },
  { value: "answered", label: "Answered" },
  { value: "closed", label: "Closed" },
] as const;

export function ChatsPage(): ReactNode {
  const [{ player }] = useFilters("player");
  return (
    <Page title="Live chat">
      <Grid>
        <Grid.Col span={3}>
          <Queue />
        </Grid.Col>
        <Grid.Col span={6}>
          {player ? (
            <ConversationPanel key={player} playerId={player} />
          ) : (
            <Paper p="xl" ta="center" c="dimmed">
              Pick a conversation. New messages appear by themselves.
            </Paper>
          )}
        </Grid.Col>
        <Grid.Col span={3}>{player && <PlayerSummary id={player} />}</Grid.Col>
      </Grid>
    </Page>
  );
}

function Queue(): ReactNode {
  const { dateTime } = useFormat();
  const { username } = useStaff();
  const [filters, setFilters] = useFilters("status", "assignedTo", "player");
  const status = statuses.find(({ value }) => value === filters.status)?.value ?? "waiting";
  const { assignedTo } = filters;
  const queue = useConversations(status, assignedTo);

  return (
    <Stack gap="xs">
      <SegmentedControl
        data={[...statuses]}
        value={status}
        onChange={(value) => setFilters({ status: value })}
      />
      <Checkbox
        label="Only mine"
        checked={assignedTo === username}
        onChange={(event) => setFilters({ assignedTo: event.target.checked ? username : null })}
      />
      <Loaded query={queue}>
        {(conversations) => (
          <Paper mah="70vh" style={{ overflowY: "auto" }}>
            {conversations.map(({ player, lastText, lastMessageAt, assignedTo: assignee }) => (
              <NavLink
                key={player.id}
                component="button"
                variant="filled"
                active={player.id === filters.player}
                label={<strong>{player.username}</strong>}
                description={`${lastText} · ${dateTime(lastMessageAt)} · ${assignee ?? "unassigned"}`}
                onClick={() => setFilters({ player: player.id })}
              />
            ))}
            {conversations.length === 0 && (
              <Text size="sm" c="dimmed" p="md">
                None.
              </Text>
            )}
          </Paper>
        )}
      </Loaded>
      {queue.hasNextPage && (
        <Button variant="default" onClick={() => queue.fetchNextPage()}>
          Show more
        </Button>
      )}
    </Stack>
  );
}
