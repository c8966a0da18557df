import { PAYMENT_PASSWORD } from "../forms.ts";
import { spanOf } from "../model/calendar.ts";
import { refusalsOfMoneyIn } from "../model/deposits.ts";
import { cashOf, debtOf, type Member } from "../model/member.ts";
import { isRefused, type Model, type Refusals } from "../model/model.ts";
import { pesos } from "../model/money.ts";
import { forEachGroup, GROUPS } from "../model/settings.ts";
import { owedBy, payIn, takeOut } from "../model/staked-once.ts";
import { endVersions } from "../model/statements.ts";
import { isOverCeiling, lowerRatesBelow, uplinesOf } from "../model/teams.ts";
import { leftToday, pauseEndOf, withdrawableOf } from "../model/withdrawals.ts";
import { needed, reason, stepKind } from "../step.ts";

function place(model: Model, member: Member, upline: Member | undefined): void {
  if (member.upline === upline) return;
  member.upline = upline;
  const contracts = model.contracts.filter(({ agent }) => agent === member);
  for (const contract of contracts)
    if (contract.status === "offered") contract.status = "withdrawn";
  endVersions(contracts, spanOf("hour", model.now).until);
  if (upline) lowerRatesBelow(model, upline);
}

/** The friends whom a new agent had invited join their team, unless they are in one or lead one. */
function appoint(model: Model, member: Member): void {
  if (member.isAgent) return;
  member.isAgent = true;
  for (const friend of model.members) {
    if (friend.inviter === member && !friend.upline && !friend.isAgent)
      place(model, friend, member);
  }
}

export const moveMember = stepKind({
  weight: 4,
  choose: (dice, { members }) => ({
    member: dice.member().name,
    upline: dice.chance(20) ? "" : dice.mostly(members, ({ isAgent }) => isAgent).name,
    makesAgent: dice.chance(25),
  }),
  async take(world, { makesAgent, ...choices }) {
    const { model } = world;
    const member = world.member(choices.member);
    const upline = choices.upline ? world.member(choices.upline) : undefined;
    const body = { username: member.name, upline: choices.upline, makesAgent, reason };
    await world.ask("olga", "PUT /admin/api/agents/placement", body, {
      not_an_agent: upline?.isAgent === false,
      team_cycle: !!upline && [upline, ...uplinesOf(upline)].includes(member),
      rates_above_ceiling: !upline && isOverCeiling(model, member),
    });
    place(model, member, upline);
    if (makesAgent) appoint(model, member);
  },
});

export const promoteDownline = stepKind({
  weight: 3,
  choose(dice, { members }) {
    const downline = dice.pick(members.filter(({ upline }) => upline));
    return {
      agent: dice.chance(70) ? needed(downline.upline).name : dice.member().name,
      downline: downline.name,
    };
  },
  async take(world, choices) {
    const [agent, downline] = [world.member(choices.agent), world.member(choices.downline)];
    await world.ask(
      agent,
      "POST /wps/agent/downline/promote",
      { username: downline.name },
      {
        agents_only: !agent.isAgent,
        not_direct_downline: downline.upline !== agent,
      },
    );
    appoint(world.model, downline);
  },
});

export const setRates = stepKind({
  weight: 5,
  choose(dice, { members }) {
    const agents = members.filter(({ isAgent }) => isAgent);
    const { name, upline } = agents.find(({ rates }) => rates.arcade === 0) ?? dice.pick(agents);
    const rate = dice.pick(upline ? [5, 15, 25] : [20, 25, 40, 40, 65]);
    return { agent: name, rate, isByUpline: !!upline && dice.chance(50) };
  },
  async take(world, { rate, isByUpline, ...choices }) {
    const { model } = world;
    const agent = world.member(choices.agent);
    const { upline } = agent;
    // No two neighbouring kinds of game are alike, so that a mix-up shows.
    const rates = forEachGroup((group) => rate - (GROUPS.indexOf(group) % 3));
    const body = {
      username: agent.name,
      rates: forEachGroup((group) => rates[group] / 100),
      reason,
    };
    const refusals = {
      not_an_agent: !agent.isAgent,
      rate_above_upline: !!upline && GROUPS.some((group) => rates[group] > upline.rates[group]),
      rates_above_ceiling: !upline && isOverCeiling(model, agent, rates),
    };
    if (isByUpline)
      await world.ask(needed(upline), "POST /wps/agent/updateDownlineRebates", body, refusals);
    else await world.ask("olga", "PUT /admin/api/agents/rates", body, refusals);
    agent.rates = rates;
    lowerRatesBelow(model, agent);
  },
});

/** A withdrawal for the agent, and a deposit for the receiver. */
function refusalsOfTransfer(
  model: Model,
  agent: Member,
  receiver: Member,
  amount: bigint,
): Refusals {
  const today = leftToday(model, agent);
  const isUnwelcome = isRefused(refusalsOfMoneyIn(model, receiver, amount));
  const ofSender = {
    agents_only: !agent.isAgent,
    not_direct_downline: receiver.upline !== agent,
    member_transfer_too_large: amount > pesos(model.settings.agents.largestTransfer),
    identity_rejected: !agent.isVerified,
    member_transfer_frozen: agent.frozen.has("withdrawals"),
    member_transfer_in_debt: debtOf(agent) > 0n,
    member_transfer_paused: model.now < pauseEndOf(model, agent),
    member_transfer_above_daily_count: today.requests === 0,
    member_transfer_above_cash: amount > cashOf(agent),
    member_transfer_needs_turnover: amount > cashOf(agent) - owedBy(agent),
    member_transfer_above_daily_amount: amount > today.amount,
  };
  if (isRefused(ofSender)) return ofSender;
  return {
    // A restricted agent's money leaves only past compliance.
    member_transfer_frozen: agent.isRestricted,
    member_transfer_not_received: isUnwelcome || receiver.frozen.has("transfers"),
    transfers_frozen: agent.frozen.has("transfers"),
  };
}

export const transferToDownline = stepKind({
  weight: 14,
  choose(dice, model) {
    const downlines = model.members.filter(({ upline }) => upline);
    const { name, upline } = dice.mostly(
      downlines,
      (one) => withdrawableOf(model, needed(one.upline)) >= pesos(20),
    );
    const agent = needed(upline);
    return {
      member: agent.name,
      receiver: name,
      amount: dice.amount(["20", "20", "150"], [withdrawableOf(model, agent)]),
    };
  },
  async take(world, choices) {
    const { model } = world;
    const [sender, receiver] = [world.member(choices.member), world.member(choices.receiver)];
    const amount = pesos(choices.amount);
    const body = {
      username: receiver.name,
      amount: choices.amount,
      paymentPassword: PAYMENT_PASSWORD,
    };
    const refusals = refusalsOfTransfer(model, sender, receiver, amount);
    await world.askOnce(sender, "POST /wps/agent/transferDownline", body, refusals);
    takeOut(sender, amount);
    payIn(receiver, amount);
    model.transfers.push({ sender, receiver, amount, at: model.now });
  },
});
