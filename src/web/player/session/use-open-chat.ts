import { useMutation } from "@tanstack/react-query";
import { navigate } from "wouter/use-browser-location";
import type { launchChat } from "#contract/chat";
import { api } from "#shared/api.ts";
import { toast } from "../ui/toast-store.ts";
import { admit } from "./admission.ts";

export function useOpenChat(): () => void {
  const launch = useMutation({
    mutationFn: () => api<typeof launchChat>("GET /wps/relay/chat/launch", { query: {} }),
    onSuccess: ({ chatUrl }) => navigate(chatUrl),
    onError: (error) => toast.error(error),
  });
  return () => {
    if (admit("real-member", "/m/chat") && !launch.isPending) launch.mutate();
  };
}
