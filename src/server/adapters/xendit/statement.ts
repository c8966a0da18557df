import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { ProviderError, type Settlement } from "#modules/business/cashier";
import { MINUTE, SECOND } from "#platform/clock";
import { type Connection, callXendit, wireAmount, XenditError } from "./client.ts";

const PAGE_SIZE = 50;
const MOST_PAGES = 2_000;
const MOST_WAITS_A_PAGE = 6;
const LONGEST_WAIT = MINUTE;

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
  stopping: AbortSignal,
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
    const { data, has_more } = page.parse(
      await callPatiently(connection, `/transactions?${query}`, stopping),
    );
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
  throw new ProviderError(
    `Xendit lists more than ${PAGE_SIZE * MOST_PAGES} transactions for one day.`,
  );
}

/** A busy day has more pages than Xendit allows calls in a minute. */
async function callPatiently(
  connection: Connection,
  path: string,
  signal: AbortSignal,
): Promise<unknown> {
  for (let waits = 0; ; waits += 1) {
    try {
      return await callXendit(connection, path);
    } catch (error) {
      const isTooSoon = error instanceof XenditError && error.status === 429;
      if (!isTooSoon || waits >= MOST_WAITS_A_PAGE) throw error;
      const wait = Math.max(error.waitSeconds, 2 ** waits) * SECOND;
      await sleep(Math.min(wait, LONGEST_WAIT), undefined, { signal });
    }
  }
}
