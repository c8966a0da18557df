import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { BodyOf, ReplyOf } from "#contract/endpoint";
import type * as profileContract from "#contract/profile";
import type * as securityContract from "#contract/security";
import type * as verificationContract from "#contract/verification";
import { api } from "#shared/api.ts";

export type Profile = ReplyOf<typeof profileContract.readProfile>;
export type SecurityConfig = ReplyOf<typeof securityContract.readSecurityConfig>;

export function useProfile(): UseQueryResult<Profile> {
  return useQuery({
    queryKey: ["member", "profile"],
    queryFn: () => api<typeof profileContract.readProfile>("GET /wps/member/info/profile"),
  });
}

export function useSecurityConfig(): UseQueryResult<SecurityConfig> {
  return useQuery({
    queryKey: ["member", "security"],
    queryFn: () =>
      api<typeof securityContract.readSecurityConfig>("GET /wps/member/securityConfig"),
  });
}

export function saveMobile(
  body: BodyOf<typeof securityContract.saveMobile>,
): Promise<ReplyOf<typeof securityContract.saveMobile>> {
  return api<typeof securityContract.saveMobile>("PUT /wps/member/info/mobile", {
    body,
    encrypted: true,
  });
}

export function sendEmailCode(
  body: BodyOf<typeof verificationContract.sendEmailCode>,
): Promise<ReplyOf<typeof verificationContract.sendEmailCode>> {
  return api<typeof verificationContract.sendEmailCode>("POST /wps/verification/email", { body });
}

export function saveEmail(
  body: BodyOf<typeof profileContract.saveEmail>,
): Promise<ReplyOf<typeof profileContract.saveEmail>> {
  return api<typeof profileContract.saveEmail>("PUT /wps/member/info/email", { body });
}

export function passSecurityCheck(
  body: BodyOf<typeof securityContract.passSecurityCheck>,
): Promise<ReplyOf<typeof securityContract.passSecurityCheck>> {
  return api<typeof securityContract.passSecurityCheck>("POST /wps/member/securityCheck", {
    body,
    encrypted: true,
  });
}
