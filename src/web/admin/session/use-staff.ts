import { queryOptions, useSuspenseQuery } from "@tanstack/react-query";
import { create } from "zustand";
import type { readSession, SignedIn, signOut } from "#contract/admin/session";
import type { ReplyOf } from "#contract/endpoint";
import type { Permission } from "#contract/permissions";
import type { readStatus } from "#contract/system";
import { api } from "#shared/api.ts";
import { ApiError } from "#shared/api-error.ts";
import { showError } from "../ui/errors.tsx";

const CHECK_EVERY = 60_000;

/** Set when the server stops accepting the session, until the same person signs in again. */
export const useSignedOut = create<boolean>(() => false);

export const staffQuery = queryOptions({
  queryKey: ["session"],
  queryFn: () => api<typeof readSession>("GET /admin/api/session"),
  // Not before an authenticator is set up: the answer would take the recovery codes off the screen.
  refetchInterval: ({ state }) => state.data?.hasTotp === true && CHECK_EVERY,
  staleTime: CHECK_EVERY,
});

export const siteQuery = queryOptions({
  queryKey: ["site", "status"],
  queryFn: () => api<typeof readStatus>("GET /wps/system/status"),
  // Scheduled maintenance begins without anyone saving a setting.
  refetchInterval: ({ state }) => Boolean(state.data?.maintenanceNotice) && CHECK_EVERY,
  staleTime: Number.POSITIVE_INFINITY,
});

export function useStaff(): SignedIn {
  return useSuspenseQuery(staffQuery).data;
}

export function useSite(): ReplyOf<typeof readStatus> {
  return useSuspenseQuery(siteQuery).data;
}

/** Only for hiding what would be refused. The server decides. */
export function useMay(): (permission: Permission) => boolean {
  const { permissions } = useStaff();
  return (permission) => permissions.includes(permission);
}

export function useSignOut(): () => void {
  const leave = (): void => location.assign("/admin");
  const unlessEnded = (error: unknown): void => (isSignOut(error) ? leave() : showError(error));
  return () => void api<typeof signOut>("DELETE /admin/api/session").then(leave, unlessEnded);
}

export function isSignOut(error: unknown): boolean {
  return error instanceof ApiError && error.failure.errorCode === "staff_not_signed_in";
}
