import type { Broadcast } from "#contract/admin/inbox";

export const audienceNames: Record<Broadcast["audience"], string> = {
  members: "All members",
  agents: "Agents",
  filter: "A saved filter",
  list: "A list of usernames",
};
