import { useEffect, useState } from "react";
import type { readRetryKey } from "#contract/wallet";
import { api } from "#shared/api.ts";
import { watchReplays } from "#shared/money-call.ts";

async function isUsed(retryKey: string): Promise<boolean> {
  const params = { retryKey };
  return (await api<typeof readRetryKey>("GET /wps/wallets/retryKeys/:retryKey", { params }))
    .isUsed;
}

/** Whether there is a replay to tell of, and the function to call once it is told. */
export function useReplays(): [boolean, () => void] {
  const [isUntold, setUntold] = useState(false);
  useEffect(() => watchReplays({ isUsed, onReplayed: () => setUntold(true) }), []);
  return [isUntold, () => setUntold(false)];
}
