import type { Broadcast } from "#contract/admin/inbox";

export const audienceNames: Record<Broadcast["audience"], string> = {
  members: "All members",
  agents: "Agents",
  list: "A list of usernames",
};
