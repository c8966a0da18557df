import type { Tx } from "#platform/database/sql";
import { publish } from "#platform/outbox";
import type { EntryRow, TransferRow } from "./store.ts";

interface Total {
  kind: string;
  account: string;
  debits: bigint;
  credits: bigint;
}

/** Lets reports total the real book by day without reading the entries again. */
export async function publishTotals(
  tx: Tx,
  now: Date,
  transfers: TransferRow[],
  entries: EntryRow[],
): Promise<void> {
  const totals = new Map<string, Total>();
  for (const { transferNumber, account, amount } of entries) {
    const transfer = transfers[transferNumber - 1];
    if (transfer?.book !== "real") continue;
    const name = `${transfer.kind} ${account}`;
    const total = totals.get(name) ?? { kind: transfer.kind, account, debits: 0n, credits: 0n };
    if (amount < 0n) total.debits -= amount;
    else total.credits += amount;
    totals.set(name, total);
  }
  if (totals.size === 0) return;

  const asText = [...totals.values()].map((total) => ({
    ...total,
    debits: String(total.debits),
    credits: String(total.credits),
  }));
  await publish(tx, "transfers.saved", { at: now.toISOString(), totals: asText });
}
