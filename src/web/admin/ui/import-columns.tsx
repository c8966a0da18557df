import { Anchor, Autocomplete, NativeSelect, SimpleGrid, Stack, Text } from "@mantine/core";
import { useDebouncedCallback } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import type { Outline, SheetQuery } from "#contract/admin/imports";

const ONE_VALUE = "value";
const TYPING_PAUSE = 600;

interface ImportColumnsProps {
  outline: Outline;
  query: SheetQuery;
  suggestions?: Record<string, string[]>;
  /** The file cannot be read until something here is settled. */
  isAsked: boolean;
  onChange(changes: SheetQuery): void;
}

/** Says which of a file's columns holds what, where its titles do not. */
export function ImportColumns({
  outline,
  query,
  suggestions = {},
  isAsked,
  onChange,
}: ImportColumnsProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (isAsked && !isOpen) setOpen(true);
  const places: Record<string, number> = JSON.parse(query.columns ?? "{}");
  const values: Record<string, string> = JSON.parse(query.values ?? "{}");

  function assign(name: string, place: number, value?: string): void {
    onChange({
      columns: JSON.stringify({ ...places, [name]: place }),
      values: JSON.stringify({ ...values, [name]: value }),
    });
  }

  if (!isOpen) {
    return (
      <Anchor component="button" size="sm" ta="left" onClick={() => setOpen(true)}>
        Change how the columns are read
      </Anchor>
    );
  }
  return (
    <Stack gap="xs">
      {outline.sheets.length > 1 && (
        <NativeSelect
          label="Sheet"
          maw={260}
          value={query.sheet ?? ""}
          data={[{ value: "", label: "Find it by its titles" }, ...outline.sheets]}
          onChange={({ target }) => onChange({ sheet: target.value, columns: undefined })}
        />
      )}
      {outline.headerRow > 0 && (
        <Text size="sm" c="dimmed">
          Row {outline.headerRow} has the titles. The rows below it are read.
        </Text>
      )}
      <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="xs" verticalSpacing="xs">
        {outline.columns.map(({ name, title, place }) => (
          <ColumnChoice
            key={name}
            title={title}
            titles={outline.titles}
            place={places[name] ?? place}
            value={values[name]}
            suggestions={suggestions[name]}
            onAssign={(chosen, value) => assign(name, chosen, value)}
          />
        ))}
      </SimpleGrid>
    </Stack>
  );
}

interface ColumnChoiceProps {
  title: string;
  titles: string[];
  place: number;
  value?: string;
  suggestions?: string[];
  onAssign(place: number, value?: string): void;
}

function ColumnChoice({
  title,
  titles,
  place,
  value,
  suggestions,
  onAssign,
}: ColumnChoiceProps): ReactNode {
  const giveValue = useDebouncedCallback((typed: string) => onAssign(0, typed), {
    delay: TYPING_PAUSE,
  });
  const sources = [
    { value: "0", label: "Not read" },
    ...titles.map((text, index) => ({
      value: String(index + 1),
      label: `Column ${index + 1}: ${text || "no title"}`,
    })),
    { value: ONE_VALUE, label: "One value for every row" },
  ];
  return (
    <Stack gap={4}>
      <NativeSelect
        size="xs"
        label={title}
        data={sources}
        value={value === undefined ? String(place) : ONE_VALUE}
        onChange={({ target }) =>
          target.value === ONE_VALUE ? onAssign(0, "") : onAssign(Number(target.value))
        }
      />
      {value !== undefined && (
        <Autocomplete
          size="xs"
          aria-label={`${title} of every row`}
          placeholder="Type the value"
          maxLength={200}
          data={suggestions}
          defaultValue={value}
          onChange={giveValue}
          onBlur={() => giveValue.flush()}
        />
      )}
    </Stack>
  );
}
