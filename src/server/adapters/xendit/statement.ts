import { z } from "zod";
import type { Settlement } from "#modules/business/cashier";
import { type Connection, callXendit, wireAmount } from "./client.ts";

const PAGE_SIZE = 50;
const MOST_PAGES = 2_000;

const page = z.object({
  has_more: z.boolean(),
  data: z.array(
    z.object({ id: z.string(), type: z.string(), reference_id: z.string(), amount: wireAmount }),
  ),
});

export async function listSettled(
  connection: Connection,
  from: Date,
  until: Date,
): Promise<Settlement[]> {
  const query = new URLSearchParams([
    ["types", "PAYMENT"],
    ["types", "DISBURSEMENT"],
    ["statuses", "SUCCESS"],
    ["created[gte]", from.toISOString()],
    ["created[lte]", new Date(until.getTime() - 1).toISOString()],
    ["limit", String(PAGE_SIZE)],
  ]);
  const settlements: Settlement[] = [];
  for (let number = 0; number < MOST_PAGES; number += 1) {
    const { data, has_more } = page.parse(await callXendit(connection, `/transactions?${query}`));
    for (const { id, type, reference_id, amount } of data) {
      settlements.push({
        direction: type === "PAYMENT" ? "deposit" : "withdrawal",
        reference: reference_id,
        amount,
      });
      query.set("after_id", id);
    }
    if (!has_more) return settlements;
  }
  throw new Error(`Xendit lists more than ${PAGE_SIZE * MOST_PAGES} transactions for one day`);
}
