import type { DepositStatus } from "#contract/deposits";

type DepositEvent = "pay" | "fail" | "expire";

export const depositMoves: Record<DepositStatus, Partial<Record<DepositEvent, DepositStatus>>> = {
  pending: { pay: "paid", fail: "failed", expire: "expired" },
  // Money can arrive after we have given up on it, and it is still the player's.
  expired: { pay: "paid" },
  failed: { pay: "paid" },
  paid: {},
};
