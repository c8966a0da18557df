import type { UseQueryResult } from "@tanstack/react-query";
import { useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/content";
import type { BodyOf, QueryOf, ReplyOf } from "#contract/endpoint";
import type { ApiRequest } from "#shared/api.ts";
import { api } from "#shared/api.ts";

export function addContent(
  body: BodyOf<typeof contract.addContent>,
): Promise<ReplyOf<typeof contract.addContent>> {
  return api<typeof contract.addContent>("POST /admin/api/content", { body });
}

export function changeContent(
  request: ApiRequest<typeof contract.changeContent>,
): Promise<ReplyOf<typeof contract.changeContent>> {
  return api<typeof contract.changeContent>("PUT /admin/api/content/:id", request);
}

export function useContentItems(
  placement: QueryOf<typeof contract.listContentItems>["placement"],
): UseQueryResult<ReplyOf<typeof contract.listContentItems>> {
  return useQuery({
    queryKey: ["content", placement],
    queryFn: () =>
      api<typeof contract.listContentItems>("GET /admin/api/content", { query: { placement } }),
  });
}

export function moveContent(
  id: string,
  body: BodyOf<typeof contract.moveContent>,
): Promise<ReplyOf<typeof contract.moveContent>> {
  return api<typeof contract.moveContent>("POST /admin/api/content/:id/move", {
    params: { id },
    body,
  });
}

export function deleteContent(id: string): Promise<ReplyOf<typeof contract.deleteContent>> {
  return api<typeof contract.deleteContent>("DELETE /admin/api/content/:id", { params: { id } });
}
