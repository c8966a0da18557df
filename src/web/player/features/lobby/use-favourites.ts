import {
  type UseMutationResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import type { addFavourite, listFavouriteIds, removeFavourite } from "#contract/catalog";
import { useSession } from "#player/session/session-store.ts";
import { toast } from "#player/ui/toast-store.ts";
import { api } from "#shared/api.ts";

const IDS_KEY = ["favourite-ids"] as const;

async function fetchEveryId(): Promise<string[]> {
  const ids: string[] = [];
  for (let pageNo = 1; ; pageNo += 1) {
    const query = { pageNo, pageSize: 100 };
    const page = await api<typeof listFavouriteIds>("GET /wps/relay/games/favorites/ids", {
      query,
    });
    ids.push(...page.list);
    if (pageNo >= page.totalPages) return ids;
  }
}

/** Undefined for a visitor, and until the ids have loaded. */
export function useFavouriteIds(): string[] | undefined {
  return useQuery({ queryKey: IDS_KEY, queryFn: fetchEveryId, enabled: useSession() !== null })
    .data;
}

/** The star changes only once the server has agreed. */
export function useMarkFavourite(): UseMutationResult<
  null,
  Error,
  { nodeId: string; isFavourite: boolean }
> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: ({ nodeId, isFavourite }) =>
      api<typeof addFavourite | typeof removeFavourite>(
        `${isFavourite ? "POST" : "DELETE"} /wps/relay/games/favorites`,
        { body: { nodeId } },
      ),
    onSuccess(_, { nodeId, isFavourite }) {
      queryClient.setQueryData<string[]>(IDS_KEY, (ids = []) => {
        const others = ids.filter((id) => id !== nodeId);
        return isFavourite ? [...others, nodeId] : others;
      });
      void queryClient.invalidateQueries({ queryKey: ["my-games", "fav"] });
    },
    onError: (error) => toast.error(error),
  });
}
