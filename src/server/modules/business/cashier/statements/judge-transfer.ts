import type { Verdict } from "#contract/admin/bank-statements";
import type { Money } from "#maths/money";
import { DAY, HOUR, shifted } from "#platform/clock";
import type { DepositRow } from "../tables.ts";

/** Some players send the money first and start the deposit after. */
const LONGEST_LEAD = HOUR;
/** A bank may post a transfer only after a long weekend. */
const LONGEST_LAG = 4 * DAY;

interface Line {
  amount: Money;
  arrivedAt: Date;
  hasTime: boolean;
  isReversed: boolean;
}

type Transfer = Pick<DepositRow, "amount" | "createdAt" | "claimedBy" | "approvedBy"> & {
  /** Another deposit waits with its reference, or was closed with it. */
  isContested: boolean;
};

/** When a deposit may have been started, for this line to be its money. */
export function startsThatFit({ arrivedAt, hasTime }: Line): { earliest: Date; latest: Date } {
  return {
    earliest: shifted(arrivedAt, -LONGEST_LAG),
    latest: shifted(arrivedAt, LONGEST_LEAD + (hasTime ? 0 : DAY)),
  };
}

/** `lines` are the account's open lines that have the transfer's reference. */
export function judgeTransfer(transfer: Transfer, lines: Line[], cashier: string): Verdict {
  const [line, rival] = lines;
  if (transfer.isContested) return "contested";
  if (!line) return "no_line";
  if (rival) return "several_lines";
  if (line.isReversed) return "reversed";
  if (line.amount !== transfer.amount) return "other_amount";
  const { earliest, latest } = startsThatFit(line);
  if (transfer.createdAt < earliest || transfer.createdAt > latest) return "other_time";
  if (transfer.claimedBy !== null && transfer.claimedBy !== cashier) return "claimed";
  return transfer.approvedBy === cashier ? "second_person" : "sure";
}
