import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import type { TableView, viewPokerTable } from "#contract/poker";
import { demandRealityCheck, isRefusedForCheck } from "#player/session/use-sitting.ts";
import { api } from "#shared/api.ts";
import { tabStorage } from "#shared/storage.ts";

/** `clockLead` is how far the server's clock is ahead of this phone's. */
export type View = TableView & { clockLead: number };

const PAUSES = { shortest: 400, watching: 2_000, longest: 4_000 };
const SEEN_HASHES = "poker deck hashes";
const MOST_SEEN_HASHES = 200;

function seenHashes(): string[] {
  return tabStorage.read<string[]>(SEEN_HASHES) ?? [];
}

/** Whether this tab was shown the hash while its deck was still undealt. */
export function wasSeenBeforeDeal(deckHash: string): boolean {
  return seenHashes().includes(deckHash);
}

function receive(view: TableView): View {
  if (!wasSeenBeforeDeal(view.nextDeckHash)) {
    tabStorage.write(SEEN_HASHES, [view.nextDeckHash, ...seenHashes()].slice(0, MOST_SEEN_HASHES));
  }
  return { ...view, clockLead: Date.parse(view.serverTime) - Date.now() };
}

/** The live stream tells a seated player of each change, so this only covers its gaps. */
function pauseAfter(view: View | undefined): number {
  if (!view?.dueAt || view.myPosition === null) return PAUSES.watching;
  const wait = Date.parse(view.dueAt) - Date.parse(view.serverTime) + PAUSES.shortest;
  return Math.min(Math.max(wait, PAUSES.shortest), PAUSES.longest);
}

function keyOf(tableId: string): string[] {
  return ["poker", "table", tableId];
}

export function useTableView(tableId: string): UseQueryResult<View> {
  return useQuery({
    queryKey: keyOf(tableId),
    queryFn: () =>
      api<typeof viewPokerTable>("GET /wps/poker/view", { query: { tableId } }).then(receive),
    refetchInterval: ({ state }) => pauseAfter(state.error ? undefined : state.data),
    refetchOnWindowFocus: "always",
    refetchOnReconnect: "always",
    gcTime: 0,
  });
}

/** A call that the server answers with the table as it then stands. */
export function useTableCall<Input>(
  tableId: string,
  call: (input: Input) => Promise<TableView>,
): UseMutationResult<TableView, Error, Input> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: call,
    onSuccess(view) {
      queryClient.setQueryData<View>(keyOf(tableId), (shown) =>
        shown && shown.serverTime > view.serverTime ? shown : receive(view),
      );
    },
    onError(error) {
      if (isRefusedForCheck(error)) demandRealityCheck();
      void queryClient.invalidateQueries({ queryKey: keyOf(tableId) });
    },
  });
}
