import type { readDesk } from "#contract/admin/support";
import { api } from "#shared/api.ts";

export const deskQuery = {
  queryKey: ["desk"] as const,
  queryFn: () => api<typeof readDesk>("GET /admin/api/support/desk"),
};
