import { ZERO } from "#maths/money";
import { withdrawalsFrozen } from "#modules/base/ledger";
import { settingsOf } from "#modules/base/settings";
import { identityRefusal } from "#modules/people/identity";
import { HOUR } from "#platform/clock";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { links, refuse } from "../refusals.ts";
import { cashierSettings } from "../settings.ts";
import { type Obstacle, type Standing, turnoverAskedOf, withdrawableOf } from "./may-leave.ts";

/** The figures that the messages quote. */
function figuresOf(platform: Platform, standing: Standing) {
  const { cash, debt, leftToday, pausedUntil } = standing;
  const now = platform.clock.now();
  const until = pausedUntil ?? now;
  return {
    cash: { cash },
    debt: { debt: -debt, ...links.support },
    pause: {
      hours: Math.ceil((until.getTime() - now.getTime()) / HOUR),
      until: until.toISOString(),
      ...links.security,
    },
    count: { limit: settingsOf(platform, cashierSettings).dailyCount, ...links.withdrawals },
    today: { left: leftToday, ...links.withdrawals },
    turnover: {
      left: turnoverAskedOf(standing),
      withdrawable: withdrawableOf(standing),
      ...links.games,
    },
  };
}

export function toWithdrawer(
  platform: Platform,
  standing: Standing,
  { minimum, maximum } = { minimum: ZERO, maximum: ZERO },
): Record<Obstacle<"asking">, Refusal> {
  const figures = figuresOf(platform, standing);
  return {
    identity: identityRefusal(standing.identity),
    password: refuse("withdrawal_needs_password").with(links.security),
    account: refuse("withdrawal_needs_account").with(links.accounts),
    formerName: refuse("payout_account_former_name").with(links.accounts),
    frozen: withdrawalsFrozen().with(links.support),
    debt: refuse("withdrawal_in_debt", figures.debt),
    paused: refuse("withdrawal_paused", figures.pause),
    dailyCount: refuse("withdrawal_above_daily_count", figures.count),
    minimum: refuse("withdrawal_below_minimum", { limit: minimum }),
    maximum: refuse("withdrawal_above_maximum", { limit: maximum }),
    cash: refuse("withdrawal_above_cash", figures.cash),
    turnover: refuse("withdrawal_needs_turnover", figures.turnover),
    dailyAmount: refuse("withdrawal_above_daily_amount", figures.today),
  };
}

/** A transfer to another member has words of its own. */
export function toSender(
  platform: Platform,
  standing: Standing,
): Record<Obstacle<"asking">, Refusal> {
  const figures = figuresOf(platform, standing);
  return {
    ...toWithdrawer(platform, standing),
    frozen: refuse("member_transfer_frozen").with(links.support),
    debt: refuse("member_transfer_in_debt", figures.debt),
    paused: refuse("member_transfer_paused", figures.pause),
    dailyCount: refuse("member_transfer_above_daily_count", figures.count),
    cash: refuse("member_transfer_above_cash", figures.cash),
    turnover: refuse("member_transfer_needs_turnover", figures.turnover),
    dailyAmount: refuse("member_transfer_above_daily_amount", figures.today),
  };
}

export const toStaff: Record<Obstacle<"paying">, string> = {
  identity: "the player's identity is not verified",
  formerName: "the account is not in the player's verified name",
  frozen: "the player's withdrawals are frozen",
  debt: "the player is in debt",
  locked: "the account is locked",
  paused: "a password, phone or payout account has just changed",
  compliance: "the player matches the restricted list, and compliance has not released it",
  unstaked: "a deposit is no longer staked once",
};
