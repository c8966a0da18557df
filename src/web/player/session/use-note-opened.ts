import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import type { addRecentGame } from "#contract/catalog";
import { api } from "#shared/api.ts";

/** Lists a game under Recent, even if a banner or a bookmark led to it instead of a launch. */
export function useNoteOpened(gameId: string | undefined): void {
  const queryClient = useQueryClient();
  const { mutate } = useMutation({
    mutationFn: (query: { gameId: string }) =>
      api<typeof addRecentGame>("GET /wps/relay/games/recent/add", { query }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ["my-games", "recent"] }),
  });
  useEffect(() => {
    if (gameId) mutate({ gameId });
  }, [gameId, mutate]);
}
