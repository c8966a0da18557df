import { cancelUnpaidDeposits, checkNoDepositWithStaff } from "#modules/business/cashier";
import {
  type Break,
  changeSafeguards,
  closeAccount,
  exclusionOf,
  type Subject,
  startBreak,
  timeOutOf,
} from "#modules/people/protection";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";

type Answer = Promise<{ until: string } | Refusal>;

export function startTimeOut(platform: Platform, memberId: bigint, days: number): Answer {
  return takeBreak(platform, { memberId }, timeOutOf(platform, days));
}

export async function startExclusion(platform: Platform, subject: Subject, months: number): Answer {
  const wanted = exclusionOf(platform, subject, months);
  return isRefusal(wanted) ? wanted : takeBreak(platform, subject, wanted);
}

function takeBreak(platform: Platform, subject: Subject, wanted: Break): Answer {
  return changeSafeguards(platform, subject, async (change) => {
    const refusal = await startBreak(platform, change, wanted);
    if (refusal) return refusal;
    await cancelUnpaidDeposits(platform, change.books, subject.memberId);
    return { until: wanted.until.toISOString() };
  });
}

export function closeOwnAccount(
  platform: Platform,
  memberId: bigint,
  leavesBalance: boolean,
): Promise<null | Refusal> {
  return changeSafeguards(platform, { memberId }, async (change) => {
    const refusal =
      (await checkNoDepositWithStaff(change.tx, memberId)) ??
      (await closeAccount(platform, change, leavesBalance));
    if (refusal) return refusal;
    await cancelUnpaidDeposits(platform, change.books, memberId);
    return null;
  });
}
