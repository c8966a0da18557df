import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type * as contract from "#contract/admin/player-filters";
import type { BodyOf, ReplyOf } from "#contract/endpoint";
import { api } from "#shared/api.ts";
import { useFilters } from "../../ui/filters.tsx";

type Name = keyof contract.PlayerFilter;

const NO_CONDITIONS: Record<Name, null> = {
  joinedFrom: null,
  joinedTo: null,
  depositsFrom: null,
  depositsTo: null,
  playedFrom: null,
  playedTo: null,
  idleDays: null,
  level: null,
  agent: null,
  status: null,
  tag: null,
};

interface FilterState {
  filter: contract.PlayerFilter;
  change(changes: contract.PlayerFilter): void;
  replace(filter: contract.PlayerFilter): void;
}

export function usePlayerFilter(): FilterState {
  const [filter, change] = useFilters(...(Object.keys(NO_CONDITIONS) as Name[]));
  return {
    filter: filter as contract.PlayerFilter,
    change,
    replace: (other) => change({ ...NO_CONDITIONS, ...other }),
  };
}

export function useFilteredCount(
  query: contract.PlayerFilter,
): UseQueryResult<ReplyOf<typeof contract.countFiltered>> {
  return useQuery({
    queryKey: ["players", "count", query],
    queryFn: () =>
      api<typeof contract.countFiltered>("GET /admin/api/player-filters/count", { query }),
    enabled: Object.keys(query).length > 0,
    placeholderData: keepPreviousData,
  });
}

export function saveFilter(
  body: BodyOf<typeof contract.saveFilter>,
): Promise<ReplyOf<typeof contract.saveFilter>> {
  return api<typeof contract.saveFilter>("POST /admin/api/player-filters", { body });
}

export function removeFilter(id: string): Promise<null> {
  return api<typeof contract.removeFilter>("DELETE /admin/api/player-filters/:id", {
    params: { id },
  });
}
