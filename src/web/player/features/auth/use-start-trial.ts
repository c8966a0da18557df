import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import { navigate } from "wouter/use-browser-location";
import type { createTrial, logInToTrial } from "#contract/signup";
import { pathAfterLogin } from "#player/session/navigation.ts";
import { setSession } from "#player/session/session-store.ts";
import { toast } from "#player/ui/toast-store.ts";
import { api } from "#shared/api.ts";
import { deviceStorage } from "#shared/storage.ts";

export function useStartTrial(): UseMutationResult<void, Error, void> {
  return useMutation({
    async mutationFn() {
      const { trialName, trialKey } = await api<typeof createTrial>("POST /wps/member/trial");
      deviceStorage.write("trialName", trialName);
      const session = await api<typeof logInToTrial>("POST /wps/session/login/freeplay", {
        body: { trialKey },
      });
      navigate(pathAfterLogin(), { replace: true });
      setSession(session);
    },
    onError: (error: Error) => toast.error(error),
  });
}
