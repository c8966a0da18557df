import {
  type QueryClient,
  type QueryKey,
  type UseInfiniteQueryResult,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import type { BodyOf, QueryOf, ReplyOf, RowsOf } from "#contract/endpoint";
import type * as contract from "#contract/poker";
import { pesos } from "#maths/money";
import type { HandKindId } from "#maths/poker/games";
import { listTables, POKER_TOPIC } from "#player/session/use-own-seats.ts";
import { demandRealityCheck, isRefusedForCheck } from "#player/session/use-sitting.ts";
import { useWatch } from "#player/session/use-watch.ts";
import { api } from "#shared/api.ts";
import { sendMoneyCall } from "#shared/money-call.ts";
import { refreshTopic } from "#shared/refresh-topic.ts";
import { usePages } from "#shared/use-pages.ts";

const ASK_EVERY = 5_000;

/** `clockLead` is how far the server's clock is ahead of this phone's. */
export type View = contract.TableView & { clockLead: number };

const PAUSES = { shortest: 400, watching: 2_000, longest: 4_000, longestWhileHeard: 15_000 };

export type Seat = View["seats"][number];
export type OwnHand = ReplyOf<typeof contract.readOwnHand>;

export function ownSeatOf({ seats, myPosition }: contract.TableView): Seat | undefined {
  return seats.find(({ position }) => position === myPosition);
}

/** What a seat can still lose or take away. */
export function freeChipsOf({ chips, antes }: Seat): bigint {
  return pesos(chips) - pesos(antes);
}

function receive(view: contract.TableView): View {
  return { ...view, clockLead: Date.parse(view.serverTime) - Date.now() };
}

/** The live stream tells a seated player of each change, so this only covers its gaps. */
function pauseAfter(view: View | undefined, isHeard: boolean): number {
  if (!view?.dueAt || view.myPosition === null) return PAUSES.watching;
  const longest = isHeard ? PAUSES.longestWhileHeard : PAUSES.longest;
  const wait = Date.parse(view.dueAt) - Date.parse(view.serverTime) + PAUSES.shortest;
  return Math.min(Math.max(wait, PAUSES.shortest), longest);
}

function keyOf(tableId: string): QueryKey {
  return [POKER_TOPIC, "table", tableId];
}

export function viewTable(tableId: string): Promise<contract.TableView> {
  return api<typeof contract.viewPokerTable>("GET /wps/poker/view", { query: { tableId } });
}

function show(queryClient: QueryClient, view: contract.TableView): void {
  queryClient.setQueryData<View>(keyOf(view.table.id), (shown) =>
    shown && shown.serverTime > view.serverTime ? shown : receive(view),
  );
}

export function useTableView(tableId: string): UseQueryResult<View> {
  const queryClient = useQueryClient();
  const isHeard = useWatch<never, contract.TableView>(`cards:${tableId}`, {
    // It takes the place of the topic, unless an older answer may still be on its way.
    own(view) {
      const queryKey = [POKER_TOPIC] as const;
      if (queryClient.isFetching({ queryKey }) > 0)
        return void refreshTopic(queryClient, POKER_TOPIC);
      void queryClient.invalidateQueries({ queryKey, refetchType: "none" });
      show(queryClient, view);
    },
  });
  return useQuery({
    queryKey: keyOf(tableId),
    queryFn: () => viewTable(tableId).then(receive),
    refetchInterval: ({ state }) => pauseAfter(state.error ? undefined : state.data, isHeard),
    refetchOnWindowFocus: "always",
    refetchOnReconnect: "always",
    gcTime: 0,
  });
}

/** A call that the server answers with the table as it then stands. */
export function useTableCall<Input>(
  tableId: string,
  call: (input: Input) => Promise<contract.TableView>,
): UseMutationResult<contract.TableView, Error, Input> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: call,
    onSuccess: (view) => show(queryClient, view),
    onError(error) {
      if (isRefusedForCheck(error)) demandRealityCheck();
      void queryClient.invalidateQueries({ queryKey: keyOf(tableId) });
    },
  });
}

export function buyIn(
  body: BodyOf<typeof contract.buyIn>,
): Promise<ReplyOf<typeof contract.buyIn>> {
  return sendMoneyCall<typeof contract.buyIn>(
    "POST /wps/poker/buyIn",
    { body },
    { intent: `buy-in ${body.tableId}` },
  );
}

export function useOwnHands(
  kind: HandKindId,
): UseInfiniteQueryResult<RowsOf<typeof contract.listOwnHands>> {
  return usePages(
    ["poker hands", kind],
    (cursor) =>
      api<typeof contract.listOwnHands>("GET /wps/poker/hands", { query: { kind, cursor } }),
    { gcTime: 0 },
  );
}

export function useOwnHand(
  handId: QueryOf<typeof contract.readOwnHand>["handId"],
): UseQueryResult<OwnHand> {
  return useQuery({
    queryKey: ["poker hands", handId],
    queryFn: () => api<typeof contract.readOwnHand>("GET /wps/poker/hand", { query: { handId } }),
  });
}

export function usePokerTables(
  kind: HandKindId,
): UseQueryResult<ReplyOf<typeof contract.listPokerTables>> {
  return useQuery({
    queryKey: [POKER_TOPIC, "tables", kind],
    queryFn: () => listTables(kind),
    refetchInterval: ASK_EVERY,
    staleTime: 0,
  });
}

export function openPractice(kind: HandKindId): Promise<ReplyOf<typeof contract.openPractice>> {
  return api<typeof contract.openPractice>("POST /wps/poker/practice", { query: { kind } });
}

export function makePokerMove(
  body: BodyOf<typeof contract.makePokerMove>,
): Promise<ReplyOf<typeof contract.makePokerMove>> {
  return api<typeof contract.makePokerMove>("POST /wps/poker/move", { body });
}

export function makeTongitsMove(
  body: BodyOf<typeof contract.makeTongitsMove>,
): Promise<ReplyOf<typeof contract.makeTongitsMove>> {
  return api<typeof contract.makeTongitsMove>("POST /wps/poker/tongitsMove", { body });
}

export function changeSeat(
  body: BodyOf<typeof contract.changeSeat>,
): Promise<ReplyOf<typeof contract.changeSeat>> {
  return api<typeof contract.changeSeat>("PUT /wps/poker/seat", { body });
}
