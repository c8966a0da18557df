import type { Bet } from "./bets.ts";
import { DAY } from "./calendar.ts";
import type { Member } from "./member.ts";
import type { Made, Model, Staff } from "./model.ts";
import { sum } from "./money.ts";

/** What one member of staff gave or took alone, for one player or for none. */
export interface Act {
  staff: Staff;
  member?: Member;
  size: bigint;
  at: number;
}

/** An adjustment, a void or a closing as lost that needed a second person. */
export interface Proposal extends Made {
  id: string;
  staff: Staff;
  member: Member;
  /** What the player gets. */
  change: bigint;
  round?: { bet: Bet; action: "void" | "lost" };
  isDecided: boolean;
}

/** Says whether one person may do this alone, and if so counts it for the next 24 hours. */
export function actsAlone(
  model: Model,
  staff: Staff,
  member: Member | undefined,
  size: bigint,
): boolean {
  const earlier = model.actsAlone.filter(
    (act) => act.staff === staff && act.member === member && act.at > model.now - DAY,
  );
  if (size > 0n && size + sum(earlier, (act) => act.size) > model.settings.aloneUpTo) return false;
  model.actsAlone.push({ staff, member, size, at: model.now });
  return true;
}

/** For an act that both people ask for in the same way. Says whether it now goes ahead. */
export function approves(
  model: Model,
  subject: { firstApprover?: Staff; member?: Member },
  staff: Staff,
  size: bigint,
): boolean {
  if (subject.firstApprover || actsAlone(model, staff, subject.member, size)) return true;
  subject.firstApprover = staff;
  return false;
}
