import {
  NativeSelect,
  type NativeSelectProps,
  TextInput,
  type TextInputProps,
} from "@mantine/core";
import { useDebouncedCallback } from "@mantine/hooks";
import { Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSearchParams } from "wouter";
import { optionsOf } from "./options.ts";

const TYPING_PAUSE = 300;

type Filters<Name extends string> = Partial<Record<Name, string>>;

/** Filters live in the URL, so that they survive a reload and can be shared. An empty one is dropped. */
export function useFilters<Name extends string>(
  ...names: Name[]
): [Filters<Name>, (changes: Partial<Record<Name, string | null>>) => void] {
  const [query, setQuery] = useSearchParams();
  const given = names.filter((name) => query.get(name));
  const filters = Object.fromEntries(given.map((name) => [name, query.get(name)])) as Filters<Name>;

  function change(changes: Partial<Record<Name, string | null>>): void {
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries<string | null | undefined>(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setQuery(next, { replace: true });
  }
  return [filters, change];
}

export function SearchInput({
  searched = "",
  onSearch,
  ...input
}: { searched?: string; onSearch(text: string): void } & TextInputProps): ReactNode {
  // What is typed while the field has the focus. Otherwise the field shows the URL's value.
  const [draft, setDraft] = useState<string>();
  const search = useDebouncedCallback(onSearch, TYPING_PAUSE);
  return (
    <TextInput
      type="search"
      leftSection={<Search size={16} />}
      maxLength={100}
      value={draft ?? searched}
      onChange={({ target }) => {
        setDraft(target.value);
        search(target.value.trim());
      }}
      onBlur={() => {
        search.flush();
        setDraft(undefined);
      }}
      {...input}
    />
  );
}

interface FilterSelectProps extends NativeSelectProps {
  /** The filter's name in the URL. */
  filter: string;
  /** Labels by their value. */
  names: Record<string, string>;
  /** The label for no filter. */
  all?: string;
}

export function FilterSelect({
  filter,
  names,
  all = "All",
  ...select
}: FilterSelectProps): ReactNode {
  const [filters, setFilters] = useFilters(filter);
  return (
    <NativeSelect
      data={[{ value: "", label: all }, ...optionsOf(names)]}
      value={filters[filter] ?? ""}
      onChange={({ target }) => setFilters({ [filter]: target.value })}
      {...select}
    />
  );
}

export function FilterSearch({ filter, ...input }: { filter: string } & TextInputProps): ReactNode {
  const [filters, setFilters] = useFilters(filter);
  return (
    <SearchInput
      searched={filters[filter]}
      onSearch={(text) => setFilters({ [filter]: text })}
      {...input}
    />
  );
}

export function DayRange({
  from = "",
  to = "",
  onChange,
}: {
  from?: string;
  to?: string;
  onChange(range: { from?: string; to?: string }): void;
}): ReactNode {
  return (
    <>
      <DayInput label="From" day={from} onChange={(day) => onChange({ from: day })} />
      <DayInput label="To" day={to} onChange={(day) => onChange({ to: day })} />
    </>
  );
}

/** While a year is being typed it passes through 0002 and 0020, which are not reported. */
export function DayInput({
  label,
  day,
  onChange,
}: {
  label: string;
  day: string;
  onChange(day: string): void;
}): ReactNode {
  const [draft, setDraft] = useState<string>();
  return (
    <TextInput
      type="date"
      label={label}
      max="2999-12-31"
      value={draft ?? day}
      onBlur={() => setDraft(undefined)}
      onChange={({ target: { value } }) => {
        setDraft(value);
        if (value === "" || value >= "2000") onChange(value);
      }}
    />
  );
}
