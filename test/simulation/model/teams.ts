import type { Member } from "./member.ts";
import type { Model } from "./model.ts";
import { GROUPS, type Group, rebateRateOf } from "./settings.ts";

/** An agent's rate on some play in its team, and how much of that the agents below it leave. */
export interface Share {
  agent: Member;
  teamRate: number;
  ownRate: number;
}

/** From the direct agent up. */
export function uplinesOf({ upline }: Member): Member[] {
  return upline ? [upline, ...uplinesOf(upline)] : [];
}

export function teamOf({ members }: Model, agent: Member): Member[] {
  return members.filter((member) => uplinesOf(member).includes(agent));
}

/** The team is the one of the bet's placing, so a rate may have outgrown one that was above it. */
export function sharesOf(uplines: Member[], group: Group): Share[] {
  const rateAt = (place: number) =>
    Math.min(...uplines.slice(place).map(({ rates }) => rates[group]));
  return uplines.map((agent, place) => ({
    agent,
    teamRate: rateAt(place),
    ownRate: rateAt(place) - (place === 0 ? 0 : rateAt(place - 1)),
  }));
}

export function lowerRatesBelow(model: Model, agent: Member): void {
  for (const { rates } of teamOf(model, agent)) {
    for (const group of GROUPS) rates[group] = Math.min(rates[group], agent.rates[group]);
  }
}

const CEILINGS: Partial<Record<Group, number>> = {
  slots: 160,
  fishing: 160,
  bingo: 160,
  poker: 8_000,
};

/** Whether the VIP rebate, a top agent's rebate and its salaries pass 80% of the smallest edge. */
export function isOverCeiling(model: Model, agent: Member, rates = agent.rates): boolean {
  const salaries = model.contracts.filter(
    (contract) =>
      contract.agent === agent &&
      !contract.payer &&
      (contract.status === "offered" || contract.status === "accepted") &&
      contract.endsAt > Math.max(model.now, contract.startsAt),
  );
  return GROUPS.some((group) => {
    const highest = (kind: string) =>
      Math.max(
        0,
        ...salaries
          .filter(({ terms }) => terms.kind === kind && terms.groups.includes(group))
          .flatMap(({ terms }) => terms.tiers.map(({ rate }) => rate)),
      );
    const vip = Math.max(0, ...model.settings.levels.map((level) => rebateRateOf(level, group)));
    return vip + rates[group] + highest("daily") + highest("hourly") > (CEILINGS[group] ?? 80);
  });
}
