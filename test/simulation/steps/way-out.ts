import { DAY } from "../model/calendar.ts";
import { cashOf, type Member } from "../model/member.ts";
import { ownedBy } from "../model/model.ts";
import { CENTAVO, least, pesos, show, wholeCentavos } from "../model/money.ts";
import { mayPlay } from "../model/protection.ts";
import {
  awaitsApproval,
  isOpen,
  leftToday,
  pauseEndOf,
  usableAccountsOf,
  type Withdrawal,
} from "../model/withdrawals.ts";
import { wait } from "../pass-time.ts";
import { stepKind } from "../step.ts";
import { Difference, Refused, type World } from "../world.ts";
import { freeze } from "./corrections.ts";
import { logIn, verifyIdentity } from "./protection.ts";
import {
  approveWithdrawal,
  claimWithdrawal,
  payWithdrawal,
  rejectWithdrawal,
  releaseWithdrawal,
  saveAccount,
  withdraw,
} from "./withdrawals.ts";

/** From one payout to the next. A large win can take many. */
const MOST_MOVES = 200;
const REMAINDER = pesos(9);
const SUBJECT = "A member who may not play can get their money out";

/** They meet the conditions that protect their money. They never stake, and staff waive nothing. */
export const takeEverythingOut = stepKind({
  weight: 4,
  choose: (dice, model) => ({
    member: dice.pick(model.members.filter((one) => !mayPlay(model, one) && cashOf(one) >= CENTAVO))
      .name,
  }),
  async take(world, choices) {
    const member = world.member(choices.member);
    let leastWorth = member.worth;
    for (let moves = 0; moves < MOST_MOVES; moves += 1) {
      if (member.worth < leastWorth) [leastWorth, moves] = [member.worth, 0];
      const open = ownedBy(world.model.withdrawals, member).find(isOpen);
      if (mayPlay(world.model, member) || member.worth < 0n || (!open && cashOf(member) < CENTAVO))
        return;
      await moveTowardsExit(world, member, open).catch((error: unknown) => {
        throw error instanceof Refused ? new Difference(SUBJECT, "accepted", error.code) : error;
      });
      world.mayBeRefused = false;
      await world.site.rest();
    }
    throw new Difference(SUBJECT, "0.00", show(cashOf(member)));
  },
});

function moveTowardsExit(
  world: World,
  member: Member,
  open: Withdrawal | undefined,
): Promise<void> {
  const { model } = world;
  const who = { member: member.name };
  const account = usableAccountsOf(member).find(({ isFaulty }) => !isFaulty);
  if (member.login === undefined) return logIn.take(world, { ...who, isMistyped: false });
  if (!member.isVerified) return verifyIdentity.take(world, { ...who, surname: "Santos" });
  if (!account)
    return saveAccount.take(world, {
      ...who,
      method: "gcash-payout",
      isFaulty: false,
      isBorrowed: false,
    });
  if (member.frozen.has("withdrawals"))
    return freeze.take(world, { ...who, what: "withdrawals", isFrozen: false });
  if (model.now < pauseEndOf(model, member))
    return wait(world, pauseEndOf(model, member) - model.now);
  if (open) return seeThrough(world, open);

  const { minimum, maximum } = model.settings.methods[account.method];
  const today = leftToday(model, member);
  const cash = wholeCentavos(cashOf(member));
  // The last of it is under the minimum, where there is enough to take in two parts.
  const part = cash >= minimum + REMAINDER ? cash - REMAINDER : cash;
  const amount = least(part, maximum, today.amount);
  if (today.requests === 0 || amount < least(cash, minimum)) return wait(world, DAY);
  return withdraw.take(world, { ...who, account: account.step, amount: show(amount) });
}

function seeThrough(world: World, open: Withdrawal): Promise<void> {
  const { member, account, claimant, firstApprover } = open;
  const which = { withdrawal: open.step };
  if (claimant) return payWithdrawal.take(world, { ...which, staff: claimant, hasArrived: true });
  if (account.holder !== member.legalName) return rejectWithdrawal.take(world, which);
  if (member.isRestricted && !open.isReleasedByCompliance)
    return releaseWithdrawal.take(world, which);
  const staff = firstApprover === "olga" ? "otto" : "olga";
  return (awaitsApproval(open) ? approveWithdrawal : claimWithdrawal).take(world, {
    ...which,
    staff,
  });
}
