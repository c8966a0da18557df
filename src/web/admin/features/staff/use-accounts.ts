import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/staff";
import type { BodyOf, ReplyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";

export function addStaff(
  body: BodyOf<typeof contract.addStaff>,
): Promise<ReplyOf<typeof contract.addStaff>> {
  return api<typeof contract.addStaff>("POST /admin/api/staff", { body });
}

export function changeStaff(
  id: string,
  body: BodyOf<typeof contract.changeStaff>,
): Promise<ReplyOf<typeof contract.changeStaff>> {
  return api<typeof contract.changeStaff>("PUT /admin/api/staff/:id", { params: { id }, body });
}

export function resetStaffAccess(
  id: string,
  body: BodyOf<typeof contract.resetStaffAccess>,
): Promise<ReplyOf<typeof contract.resetStaffAccess>> {
  return api<typeof contract.resetStaffAccess>("POST /admin/api/staff/:id/reset", {
    params: { id },
    body,
  });
}

export function saveRole(
  body: BodyOf<typeof contract.saveRole>,
): Promise<ReplyOf<typeof contract.saveRole>> {
  return api<typeof contract.saveRole>("PUT /admin/api/roles", { body });
}

export function useStaffList(): UseQueryResult<ReplyOf<typeof contract.listStaff>> {
  return useQuery({
    queryKey: ["staff"],
    queryFn: () => api<typeof contract.listStaff>("GET /admin/api/staff"),
  });
}
