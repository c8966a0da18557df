import { useLingui } from "@lingui/react/macro";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { navigate } from "wouter/use-browser-location";
import { admit } from "#player/session/admission.ts";
import { launchKey, requestLaunch } from "#player/session/launch.ts";
import { toast } from "#player/ui/toast-store.ts";

/** Opens a game wherever the server says that it is played. A visitor is sent to login. */
export function useLaunch(): (gameId: string) => void {
  const { t } = useLingui();
  const queryClient = useQueryClient();
  const launch = useMutation({
    mutationFn(gameId: string) {
      const hideLoading = toast.loading(t`Please wait…`);
      return requestLaunch(gameId).finally(hideLoading);
    },
    onSuccess(launched, gameId) {
      void queryClient.invalidateQueries({ queryKey: ["my-games", "recent"], refetchType: "none" });
      if (launched.inFrame) queryClient.setQueryData(launchKey(gameId), launched);
      navigate(launched.inFrame ? `/m/vendorGame/${gameId}` : launched.url);
    },
    onError: (error) => toast.error(error),
  });

  return (gameId) => {
    // That page launches any game, and moves on to wherever it is played.
    if (admit("member", `/m/vendorGame/${gameId}`) && !launch.isPending) launch.mutate(gameId);
  };
}
