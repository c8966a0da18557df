import { toFailure } from "#platform/http/send-refusal";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";

export interface Selection {
  ids: string[];
  retryKey: string;
}

export interface Results<Status> {
  list: {
    id: string;
    status: Status | null;
    refusal: { errorCode: string; message: string } | null;
  }[];
}

/**
 * Each payment has its own transaction and retry key. So a refusal stops no other, and a call that
 * is sent again finishes what the first left undone.
 */
export async function decideEach<Status>(
  { config }: Platform,
  { ids, retryKey }: Selection,
  decide: (payment: { id: string; retryKey: string }) => Promise<{ status: Status } | Refusal>,
): Promise<Results<Status>> {
  const list: Results<Status>["list"] = [];
  for (const id of new Set(ids)) {
    const outcome = await decide({ id, retryKey: `${retryKey} ${id}` });
    list.push(
      isRefusal(outcome)
        ? { id, status: null, refusal: toFailure(outcome, config.currency) }
        : { id, status: outcome.status, refusal: null },
    );
  }
  return { list };
}
