import type * as contract from "#contract/admin/support";
import type { BodyOf, ReplyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";

export function deleteSavedReply(id: string): Promise<ReplyOf<typeof contract.deleteSavedReply>> {
  return api<typeof contract.deleteSavedReply>("DELETE /admin/api/support/replies/:id", {
    params: { id },
  });
}

export function addSavedReply(
  body: BodyOf<typeof contract.addSavedReply>,
): Promise<ReplyOf<typeof contract.addSavedReply>> {
  return api<typeof contract.addSavedReply>("POST /admin/api/support/replies", { body });
}
