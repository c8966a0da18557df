import { useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { useSearchParams } from "wouter";
import { useMarkFavourite } from "./use-favourites.ts";

/** Sets the star that a visitor tapped, which has come through the login in the address. */
export function useStarFromAddress(): void {
  const [query, setQuery] = useSearchParams();
  const queryClient = useQueryClient();
  const { mutate } = useMarkFavourite();
  const nodeId = query.get("star");

  useEffect(() => {
    if (!nodeId) return;
    // The list of favourites may be on its way, from before the star.
    const onSuccess = () => queryClient.resetQueries({ queryKey: ["favourite-ids"] });
    mutate({ nodeId, isFavourite: true }, { onSuccess });
    setQuery(
      [...query].filter(([name]) => name !== "star"),
      { replace: true },
    );
  }, [nodeId]);
}
