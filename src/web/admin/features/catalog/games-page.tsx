import { Button, Group } from "@mantine/core";
import { Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { CatalogFilters } from "#contract/admin/catalog";
import { categoryNames } from "#contract/admin/names";
import { useMay } from "../../session/use-staff.ts";
import { ExportLink } from "../../ui/export-link.tsx";
import { FilterSearch, FilterSelect, useFilters } from "../../ui/filters.tsx";
import { Page } from "../../ui/page.tsx";
import { GamesTable } from "./games-table.tsx";
import { ImportModal } from "./import-modal.tsx";
import { useCatalog, useVendors } from "./use-catalog.ts";

const showNames = { enabled: "Enabled", disabled: "Disabled", hot: "Hot" };

export function GamesPage(): ReactNode {
  const [filters] = useFilters("search", "vendor", "category", "show");
  const [isImporting, setImporting] = useState(false);
  const vendors = useVendors().data ?? [];
  const games = useCatalog(filters as CatalogFilters);

  const vendorNames = Object.fromEntries(
    vendors.map(({ code, displayName }) => [code, displayName]),
  );

  const actions = (
    <>
      <ExportLink path="games" query={filters} />
      {useMay()("catalog.edit") && (
        <Button leftSection={<Upload size={16} />} onClick={() => setImporting(true)}>
          Import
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
        <FilterSearch filter="search" label="Name or game ID" w={260} />
        <FilterSelect filter="vendor" label="Vendor" miw={150} names={vendorNames} />
        <FilterSelect filter="category" label="Category" miw={150} names={categoryNames} />
        <FilterSelect filter="show" label="Show" miw={150} names={showNames} />
      </Group>
      <GamesTable games={games} />
      {isImporting && <ImportModal onClose={() => setImporting(false)} />}
    </Page>
  );
}
