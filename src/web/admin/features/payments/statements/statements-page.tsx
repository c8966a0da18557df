import { Alert, Button, Group, NativeSelect } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { PaymentMethod } from "#contract/admin/payment-setup";
import { useMay } from "../../../session/use-staff.ts";
import { useFilters } from "../../../ui/filters.tsx";
import { Loaded } from "../../../ui/loaded.tsx";
import { Page } from "../../../ui/page.tsx";
import { useMethods } from "../use-payments.ts";
import { ImportModal } from "./import-modal.tsx";
import { Lines } from "./lines.tsx";
import { Transfers } from "./transfers.tsx";

export function StatementsPage(): ReactNode {
  return (
    <Page
      title="Bank statements"
      description="Import a receiving account's statement, and credit the transfers that it proves. Statements may overlap."
    >
      <Loaded query={useMethods()}>
        {({ list }) => <Accounts accounts={list.filter(({ payee }) => payee)} />}
      </Loaded>
    </Page>
  );
}

function Accounts({ accounts }: { accounts: PaymentMethod[] }): ReactNode {
  const mayWork = useMay()("payments.work");
  const [filters, setFilters] = useFilters("method");
  const [isImporting, setImporting] = useState(false);
  const account = accounts.find(({ method }) => method === filters.method) ?? accounts[0];
  if (!account) return <Alert>There is no receiving account. Add one under Methods.</Alert>;
  return (
    <>
      <Group align="end">
        <NativeSelect
          label="Receiving account"
          data={accounts.map(({ method, name, payee }) => ({
            value: method,
            label: `${name}: ${payee?.institution} ${payee?.number}`,
          }))}
          value={account.method}
          onChange={({ target }) => setFilters({ method: target.value })}
        />
        {mayWork && (
          <Button variant="default" onClick={() => setImporting(true)}>
            Import a statement
          </Button>
        )}
      </Group>
      <Transfers method={account.method} />
      <Lines key={account.method} method={account.method} />
      {isImporting && <ImportModal account={account} onClose={() => setImporting(false)} />}
    </>
  );
}
