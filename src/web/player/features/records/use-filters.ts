import { useSearchParams } from "wouter";

type Name = "from" | "to" | "gameId" | "result" | "round";
export type Filters = Partial<Record<Name, string>>;

/** The filters, and the round that is open, live in the URL. */
export function useFilters(): [Filters, (changes: Filters) => void] {
  const [query, setQuery] = useSearchParams();
  const filters: Filters = Object.fromEntries(query);
  return [filters, (changes) => setQuery(searchOf({ ...filters, ...changes }), { replace: true })];
}

export function searchOf(filters: Filters): URLSearchParams {
  return new URLSearchParams(Object.entries(filters).filter(([, value]) => value));
}
