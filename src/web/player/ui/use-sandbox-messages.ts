import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { ReplyOf } from "#contract/endpoint";
import type { readSandboxEmail, readSandboxSms } from "#contract/sandbox-accounts";
import { api } from "#shared/api.ts";

const POLL_EVERY = 3_000;

export function useSandboxMessages(
  channel: "sms" | "email",
  to?: string,
): UseQueryResult<ReplyOf<typeof readSandboxSms | typeof readSandboxEmail>> {
  return useQuery({
    queryKey: ["sandbox-inbox", channel, to],
    queryFn: () =>
      channel === "sms"
        ? api<typeof readSandboxSms>("GET /sandbox/sms", { query: { to } })
        : api<typeof readSandboxEmail>("GET /sandbox/email", { query: { to } }),
    refetchInterval: POLL_EVERY,
    gcTime: 0,
  });
}
