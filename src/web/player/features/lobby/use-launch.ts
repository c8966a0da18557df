import { useLingui } from "@lingui/react/macro";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { navigate } from "wouter/use-browser-location";
import type { launchGame } from "#contract/launch";
import { admit } from "#player/session/admission.ts";
import { toast } from "#player/ui/toast-store.ts";
import { api } from "#shared/api.ts";

/** Opens a game wherever the server says that it is played. A visitor is sent to login. */
export function useLaunch(): (gameId: string) => void {
  const { t } = useLingui();
  const queryClient = useQueryClient();
  const launch = useMutation({
    mutationFn(gameId: string) {
      const hideLoading = toast.loading(t`Please wait…`);
      return api<typeof launchGame>("GET /wps/game/launchGame", { query: { gameId } }).finally(
        hideLoading,
      );
    },
    onSuccess({ url }) {
      void queryClient.invalidateQueries({ queryKey: ["my-games", "recent"], refetchType: "none" });
      navigate(url);
    },
    onError: (error) => toast.error(error),
  });

  return (gameId) => {
    if (admit("member") && !launch.isPending) launch.mutate(gameId);
  };
}
