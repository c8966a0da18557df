import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { ReplyOf } from "#contract/endpoint";
import type { readProfile } from "#contract/profile";
import type { readSecurityConfig } from "#contract/security";
import { api } from "#shared/api.ts";

export type Profile = ReplyOf<typeof readProfile>;
export type SecurityConfig = ReplyOf<typeof readSecurityConfig>;

export function useProfile(): UseQueryResult<Profile> {
  return useQuery({
    queryKey: ["member", "profile"],
    queryFn: () => api<typeof readProfile>("GET /wps/member/info/profile"),
  });
}

export function useSecurityConfig(): UseQueryResult<SecurityConfig> {
  return useQuery({
    queryKey: ["member", "security"],
    queryFn: () => api<typeof readSecurityConfig>("GET /wps/member/securityConfig"),
  });
}
