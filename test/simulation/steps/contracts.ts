import type { Dice } from "../dice.ts";
import type { Model, Refusals } from "../model/model.ts";
import { show } from "../model/money.ts";
import { GROUPS } from "../model/settings.ts";
import {
  type Contract,
  type ContractTerms,
  endAfterThisPeriod,
  payStatement,
  rejectStatement,
  versionsOf,
} from "../model/statements.ts";
import { isOverCeiling } from "../model/teams.ts";
import { madeAt, needed, reason, stepKind } from "../step.ts";
import { listed } from "../world.ts";

function chooseTerms(dice: Dice, kind: ContractTerms["kind"]): ContractTerms {
  const periods = {
    hourly: "hour",
    daily: "day",
    dividend: dice.pick(["half_month", "month"]),
  } as const;
  const rate = dice.pick(kind === "dividend" ? [1_000, 2_500] : [3, 5, 15]);
  return {
    kind,
    period: periods[kind],
    tiers: [
      { from: 0, activeMembers: 0, rate },
      { from: 200, activeMembers: 2, rate: rate * 2 },
    ],
    activeFrom: dice.pick([10, 100]),
    groups: dice.chance(70) ? [...GROUPS] : ["arcade", "slots"],
    cap: dice.pick([1, 1_000]),
    feeRate: dice.pick([0, 1_000]),
  };
}

function formOf({ tiers, feeRate, ...terms }: ContractTerms) {
  const percents = tiers.map(({ rate, ...tier }) => ({ ...tier, percent: rate / 100 }));
  return { ...terms, tiers: percents, feePercent: feeRate / 100 };
}

function isWithin(terms: ContractTerms, own: ContractTerms): boolean {
  const highest = ({ tiers }: ContractTerms) => Math.max(...tiers.map(({ rate }) => rate));
  const isOnOwnGames =
    terms.kind === "dividend" || terms.groups.every((group) => own.groups.includes(group));
  return highest(terms) <= highest(own) && isOnOwnGames;
}

function openOffersLike({ contracts }: Model, { agent, terms }: Contract): Contract[] {
  return contracts.filter(
    (other) =>
      other.agent === agent && other.terms.kind === terms.kind && other.status === "offered",
  );
}

function refusalsOfOffer(model: Model, offer: Contract): Refusals {
  const { agent, payer, terms } = offer;
  const own = payer && versionsOf(model, payer, terms.kind).at(-1);
  const kept = model.contracts.filter((other) => !openOffersLike(model, offer).includes(other));
  return {
    not_an_agent: !agent.isAgent,
    contract_needs_own: !!payer && !own,
    contract_term_impossible: !!own && !isWithin(terms, own.terms),
    rates_above_ceiling: !payer && isOverCeiling({ ...model, contracts: [...kept, offer] }, agent),
  };
}

/** The house offers to top agents, and an agent to its direct sub-agents. */
export const offerContract = stepKind({
  weight: 6,
  choose(dice, model) {
    const kind = dice.pick(["hourly", "daily", "daily", "dividend", "dividend", "dividend"]);
    const agents = model.members.filter(({ isAgent }) => isAgent);
    const agent = dice.mostly(
      agents,
      ({ upline }) => !upline || versionsOf(model, upline, kind).length > 0,
    );
    return { agent: agent.name, terms: chooseTerms(dice, kind) };
  },
  async take(world, { terms, ...choices }) {
    const { model, step } = world;
    const agent = world.member(choices.agent);
    const payer = agent.upline;
    const offer: Contract = {
      step,
      id: "",
      agent,
      payer,
      terms,
      status: "offered",
      startsAt: 0,
      endsAt: Infinity,
      statedUntil: 0,
    };
    const route = payer ? "POST /wps/agent/contracts" : "POST /admin/api/agents/contracts";
    const body = { username: agent.name, terms: formOf(terms) };
    const { id } = await world.ask<{ id: string }>(
      payer ?? "olga",
      route,
      body,
      refusalsOfOffer(model, offer),
    );
    for (const earlier of openOffersLike(model, offer)) earlier.status = "replaced";
    model.contracts.push({ ...offer, id });
  },
});

export const answerContract = stepKind({
  weight: 14,
  choose: (dice, { contracts }) => ({
    contract: dice.mostly(contracts, ({ status }) => status === "offered").step,
    isAccepted: dice.chance(85),
  }),
  async take(world, { isAccepted, ...choices }) {
    const contract = madeAt(world.model.contracts, choices.contract);
    const answer = isAccepted ? "accepted" : "rejected";
    await world.ask(
      contract.agent,
      "POST /wps/agent/contracts/answer",
      { contractId: contract.id, isAccepted },
      {
        contract_changed: contract.status === "replaced",
        contract_closed: contract.status !== "offered" && contract.status !== answer,
      },
    );
    if (contract.status === "offered" && isAccepted) {
      contract.startsAt = endAfterThisPeriod(world.model, contract);
      contract.statedUntil = contract.startsAt;
    }
    contract.status = answer;
  },
});

export const endContract = stepKind({
  weight: 3,
  choose: (dice, { contracts }) => ({ contract: dice.pick(contracts).step }),
  async take(world, choices) {
    const contract = madeAt(world.model.contracts, choices.contract);
    const { id, payer, status, endsAt } = contract;
    const route = payer
      ? "POST /wps/agent/contracts/end"
      : `POST /admin/api/agents/contracts/${id}/end`;
    await world.ask(
      payer ?? "olga",
      route,
      { contractId: id, reason },
      {
        contract_closed: status !== "offered" && (status !== "accepted" || endsAt !== Infinity),
      },
    );
    if (status === "offered") contract.status = "withdrawn";
    else endAfterThisPeriod(world.model, contract);
  },
});

export const decideStatement = stepKind({
  weight: 12,
  choose(dice, { statements }) {
    const due = statements.filter(({ amount }) => amount > 0n);
    const { agent, kind, status } = dice.mostly(due, (statement) => statement.status === "waiting");
    return { agent: agent.name, kind, status, isApproved: dice.chance(60) };
  },
  async take(world, { agent, kind, status, isApproved }) {
    const statement = needed(
      world.model.statements.find(
        (one) => one.agent.name === agent && one.kind === kind && one.status === status,
      ),
    );
    const route = `GET /admin/api/agents/statements?username=${agent}&status=${status}&limit=100`;
    const { list } = await world.read<{ list: Record<string, string>[] }>("olga", route);
    const { id } = listed(
      "statements",
      list.findLast((one) => one.kind === kind && one.amount === show(statement.amount)),
    );
    await world.ask(
      "olga",
      `POST /admin/api/agents/statements/${id}/decision`,
      { isApproved, reason },
      {
        statement_decided: status !== "waiting",
      },
    );
    if (isApproved) payStatement(statement);
    else rejectStatement(world.model, statement);
  },
});
