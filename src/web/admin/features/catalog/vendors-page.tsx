import { Anchor, Button, Switch, TextInput } from "@mantine/core";
import { isNotEmpty, useForm } from "@mantine/form";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { CatalogVendor, VendorEdit } from "#contract/admin/catalog";
import { useMay } from "../../session/use-staff.ts";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { FormModal } from "../../ui/form-modal.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { StateBadge } from "../../ui/state-badge.tsx";
import { OrderInput } from "./order-input.tsx";
import { saveVendor, useVendors } from "./use-catalog.ts";

const blank: VendorEdit = { code: "", displayName: "", enabled: true, sortOrder: 100, version: 0 };

export function VendorsPage(): ReactNode {
  const [edited, setEdited] = useState<VendorEdit>();
  const columns: Column<CatalogVendor>[] = [
    {
      title: "Vendor",
      cell: (vendor) => (
        <Anchor component="button" size="sm" onClick={() => setEdited(vendor)}>
          {vendor.displayName}
        </Anchor>
      ),
    },
    { title: "Code", cell: (vendor) => vendor.code },
    {
      title: "State",
      cell: ({ enabled }) => (
        <StateBadge tone={enabled ? "active" : "inactive"}>
          {enabled ? "Enabled" : "Disabled"}
        </StateBadge>
      ),
    },
    { title: "Order", numeric: true, cell: (vendor) => vendor.sortOrder },
    {
      title: "Games",
      numeric: true,
      cell: ({ code, gameCount }) => (
        <Anchor component={Link} href={`/games?vendor=${code}`} size="sm">
          {gameCount}
        </Anchor>
      ),
    },
  ];

  const addButton = useMay()("catalog.edit") && (
    <Button leftSection={<Plus size={16} />} onClick={() => setEdited(blank)}>
      New vendor
    </Button>
  );
  return (
    <Page
      title="Vendors"
      description="Players see a vendor only while it has an enabled game."
      actions={addButton}
    >
      <Loaded query={useVendors()}>
        {(vendors) => <DataTable rows={vendors} columns={columns} keyOf={({ code }) => code} />}
      </Loaded>
      {edited && <VendorEditor vendor={edited} onClose={() => setEdited(undefined)} />}
    </Page>
  );
}

function VendorEditor({ vendor, onClose }: { vendor: VendorEdit; onClose(): void }): ReactNode {
  const form = useForm({
    initialValues: vendor,
    validate: { displayName: isNotEmpty("Give it a name.") },
  });
  const title = vendor.displayName || "New vendor";
  return (
    <FormModal title={title} onClose={onClose}>
      <SaveForm
        form={form}
        version={vendor.version}
        save={(values, version) => saveVendor({ ...values, version })}
        onSaved={onClose}
        refresh="catalog"
        readOnly={!useMay()("catalog.edit")}
      >
        <TextInput
          label="Name"
          maxLength={40}
          data-autofocus
          {...form.getInputProps("displayName")}
        />
        {vendor.version === 0 && (
          <TextInput
            label="Code"
            description="Such as ACME. It cannot be changed later."
            {...form.getInputProps("code")}
          />
        )}
        <OrderInput {...form.getInputProps("sortOrder")} />
        <Switch
          label="Enabled"
          description="The games of a disabled vendor leave the lobby and take no bets."
          {...form.getInputProps("enabled", { type: "checkbox" })}
        />
      </SaveForm>
    </FormModal>
  );
}
