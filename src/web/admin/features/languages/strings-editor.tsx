import { Group, NativeSelect, Pagination, Text, Textarea, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { type ReactNode, useRef, useState } from "react";
import type { Translation } from "#contract/admin/languages";
import { useMay } from "../../session/use-staff.ts";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { SearchInput, useFilters } from "../../ui/filters.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { optionsOf } from "../../ui/options.ts";
import { SaveForm } from "../../ui/save-form.tsx";
import { changeLanguage, useTranslation } from "./use-languages.ts";

type Entry = Translation["strings"][number];

const PAGE_SIZE = 8;
const showOptions = optionsOf({ "": "All strings", missing: "Empty", done: "Filled in" });

export function StringsEditor({ code }: { code: string }): ReactNode {
  const translation = useTranslation(code);
  return <Loaded query={translation}>{(loaded) => <Strings language={loaded} />}</Loaded>;
}

function matches({ source, text }: Entry, { search = "", show = "" }): boolean {
  if (show && (show === "done") !== Boolean(text)) return false;
  return `${source}\n${text}`.toLowerCase().includes(search.toLowerCase());
}

function Strings({ language }: { language: Translation }): ReactNode {
  const [filters, setFilters] = useFilters("search", "show");
  const [chosenPage, setPage] = useState(1);
  const found = language.strings.filter((entry) => matches(entry, filters));
  const pages = Math.ceil(found.length / PAGE_SIZE);
  const page = Math.min(chosenPage, pages);
  const filled = language.strings.filter(({ text }) => text).length;

  function filter(changes: typeof filters): void {
    setFilters(changes);
    setPage(1);
  }

  return (
    <>
      <Group gap="sm" align="end" mb="md">
        <SearchInput
          label="Search"
          w={280}
          searched={filters.search}
          onSearch={(search) => filter({ search })}
        />
        <NativeSelect
          label="Show"
          data={showOptions}
          value={filters.show ?? ""}
          onChange={({ target }) => filter({ show: target.value })}
        />
        <Text size="sm" c="dimmed" mr="auto" pb={8}>
          {filled} of {language.strings.length} filled in
        </Text>
        <Pagination total={pages} value={page} onChange={setPage} withControls={false} />
      </Group>
      <StringsForm
        language={language}
        shown={found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
      />
    </>
  );
}

/** Holds only what was edited, across searches and pages, so that a save touches nothing else. */
function StringsForm({ language, shown }: { language: Translation; shown: Entry[] }): ReactNode {
  const { code } = language;
  const form = useForm({
    initialValues: { name: language.name, strings: {} as Record<string, string> },
  });
  const { strings } = form.values;
  const editCount = Object.keys(strings).length;

  const startedFrom = useRef(language.version);
  if (editCount === 0) startedFrom.current = language.version;

  const columns: Column<Entry>[] = [
    { title: "Original", cell: ({ source }) => source },
    {
      title: code === "en" ? "Your wording" : language.name,
      cell: ({ id, source, text }) => (
        <Textarea
          aria-label={source}
          lang={code}
          miw={420}
          autosize
          maxLength={2_000}
          value={strings[id] ?? text}
          onChange={({ target }) => form.setValues({ strings: { ...strings, [id]: target.value } })}
        />
      ),
    },
  ];

  return (
    <SaveForm
      // With nothing typed, it starts from the newest version, such as an import's.
      key={startedFrom.current}
      form={form}
      version={language.version}
      save={(values, version) => changeLanguage(code, { ...values, version })}
      onSaved={() => form.setValues({ strings: {} })}
      refresh="languages"
      label={editCount > 0 ? `Save ${editCount} edited` : "Save"}
      readOnly={!useMay()("site.edit")}
    >
      <Text size="sm" c="dimmed">
        Keep every {"{placeholder}"} and {"<0>tag</0>"} of the original. You may move them.
      </Text>
      <DataTable rows={shown} columns={columns} keyOf={({ id }) => id} empty="No string matches." />
      <TextInput
        label="Name of the language"
        w={280}
        maxLength={40}
        {...form.getInputProps("name")}
      />
    </SaveForm>
  );
}
