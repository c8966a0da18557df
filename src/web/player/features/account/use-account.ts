import { useLingui } from "@lingui/react/macro";
import { type UseQueryResult, useQuery, useQueryClient } from "@tanstack/react-query";
import { useSearchParams } from "wouter";
import type { ReplyOf } from "#contract/endpoint";
import type { readMemberInfo } from "#contract/member";
import type { readProfile } from "#contract/profile";
import type { readSecurityConfig } from "#contract/security";
import { toast } from "#player/ui/toast-store.ts";
import { api } from "#shared/api.ts";

export type Member = ReplyOf<typeof readMemberInfo>;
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

interface Editor {
  /** Which sheet is open. It is kept in the URL, so that a killed tab comes back to it. */
  editing: string | null;
  open(name: string): void;
  close(): void;
  /** Says that the change is saved, shows it, and closes the sheet. */
  finish(): void;
}

export function useEditor(): Editor {
  const { t } = useLingui();
  const queryClient = useQueryClient();
  const [query, setQuery] = useSearchParams();
  const close = (): void => setQuery({}, { replace: true });
  return {
    editing: query.get("edit"),
    open: (edit) => setQuery({ edit }, { replace: true }),
    close,
    finish() {
      void queryClient.invalidateQueries({ queryKey: ["member"] });
      close();
      toast.success(t`Saved`, toast.SAVED);
    },
  };
}
