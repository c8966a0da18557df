import { Button, Group, NativeSelect } from "@mantine/core";
import { Download, Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { CatalogFilters, listCatalog } from "#contract/admin/catalog";
import { api } from "#shared/api.ts";
import { useMay } from "../../session/use-staff.ts";
import { categoryNames } from "../../ui/category-names.ts";
import { usePagedList } from "../../ui/data-table.tsx";
import { SearchInput, useFilters } from "../../ui/filters.tsx";
import { optionsOf } from "../../ui/options.ts";
import { Page } from "../../ui/page.tsx";
import { GamesTable } from "./games-table.tsx";
import { ImportModal } from "./import-modal.tsx";
import { useVendors } from "./use-catalog.ts";

export function GamesPage(): ReactNode {
  const [filters, setFilters] = useFilters("search", "vendor", "category", "show");
  const [isImporting, setImporting] = useState(false);
  const vendors = useVendors().data ?? [];
  const games = usePagedList(["catalog", "games", filters], (cursor) =>
    api<typeof listCatalog>("GET /admin/api/games", {
      query: { ...(filters as CatalogFilters), cursor, limit: 50 },
    }),
  );

  function select(name: keyof typeof filters, label: string, names: Record<string, string>) {
    return (
      <NativeSelect
        label={label}
        miw={150}
        data={[{ value: "", label: "All" }, ...optionsOf(names)]}
        value={filters[name] ?? ""}
        onChange={({ target }) => setFilters({ [name]: target.value })}
      />
    );
  }

  const actions = (
    <>
      <Button
        component="a"
        href={`/admin/api/games.csv?${new URLSearchParams(filters)}`}
        variant="default"
        leftSection={<Download size={16} />}
      >
        Export CSV
      </Button>
      {useMay()("catalog.edit") && (
        <Button leftSection={<Upload size={16} />} onClick={() => setImporting(true)}>
          Import CSV
        </Button>
      )}
    </>
  );
  return (
    <Page
      title="Games"
      description="In the lobby's order. A change applies from the next bet."
      actions={actions}
    >
      <Group gap="sm">
        <SearchInput
          label="Name or game ID"
          w={260}
          searched={filters.search}
          onSearch={(search) => setFilters({ search })}
        />
        {select(
          "vendor",
          "Vendor",
          Object.fromEntries(vendors.map(({ code, displayName }) => [code, displayName])),
        )}
        {select("category", "Category", categoryNames)}
        {select("show", "Show", { enabled: "Enabled", disabled: "Disabled", hot: "Hot" })}
      </Group>
      <GamesTable games={games} />
      {isImporting && <ImportModal onClose={() => setImporting(false)} />}
    </Page>
  );
}
