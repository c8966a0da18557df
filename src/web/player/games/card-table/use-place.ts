import { useSearchParams } from "wouter";

type Place = Partial<Record<"table" | "sheet" | "hand" | "seat", string>>;

/** The table and the open sheet are kept in the URL. Going to a table is a step that Back undoes. */
export function usePlace(): [Place, (place: Place) => void] {
  const [query, setQuery] = useSearchParams();
  const place: Place = Object.fromEntries(query);
  function go(next: Place): void {
    const table = next.table ?? place.table;
    setQuery({ ...next, ...(table && { table }) }, { replace: table === place.table });
  }
  return [place, go];
}
