import { isIn, MINUTE, type Period, type Span, spanOf } from "./calendar.ts";
import { cashOf, type Member } from "./member.ts";
import { type Made, type Model, ownedBy } from "./model.ts";
import { atLeastZero, atRate, least, pesos, sum, WHOLE_RATE } from "./money.ts";
import type { Posting } from "./play.ts";
import { isOnBreak } from "./protection.ts";
import type { Group } from "./settings.ts";
import { takeOut } from "./staked-once.ts";
import { type Share, uplinesOf } from "./teams.ts";

/** Amounts are whole pesos. */
export interface ContractTerms {
  kind: "hourly" | "daily" | "dividend";
  period: Period;
  tiers: { from: number; activeMembers: number; rate: number }[];
  activeFrom: number;
  groups: Group[];
  cap: number;
  feeRate: number;
}

export interface Contract extends Made {
  id: string;
  agent: Member;
  /** Undefined for the house. */
  payer?: Member;
  terms: ContractTerms;
  status: "offered" | "accepted" | "rejected" | "withdrawn" | "replaced";
  startsAt: number;
  endsAt: number;
  statedUntil: number;
}

export interface Statement {
  agent: Member;
  payer?: Member;
  kind: ContractTerms["kind"] | "rebate" | "correction";
  span: Span;
  terms?: ContractTerms;
  amount: bigint;
  /** The loss that goes into the next period. */
  carry: bigint;
  status: "waiting" | "unpaid" | "paid" | "rejected" | "nothing_due";
}

type Heading = Pick<Statement, "agent" | "payer" | "kind" | "span" | "terms">;

/** The hourly job: states each period that ended over a minute ago, and pays what it can. */
export function settleCommissions(model: Model): void {
  const until = spanOf("hour", model.now - MINUTE).from;
  stateRebates(model, until);
  const isDividend = ({ terms }: Contract) => Number(terms.kind === "dividend");
  const contracts = model.contracts.toSorted(
    (first, second) => isDividend(first) - isDividend(second),
  );
  for (const contract of contracts) stateContract(model, contract, until);

  const turnOf = ({ payer, agent }: Statement) => (payer ? 1 + uplinesOf(agent).length : 0);
  const unpaid = model.statements.filter(({ status }) => status === "unpaid");
  for (const statement of unpaid.sort((first, second) => turnOf(first) - turnOf(second))) {
    if (canPay(model, statement)) payStatement(statement);
  }
}

function canPay(model: Model, { agent, payer, amount }: Statement): boolean {
  if (!payer) return true;
  const isFrozen = payer.frozen.has("transfers") || agent.frozen.has("transfers");
  return cashOf(payer) >= amount && !isFrozen && !isOnBreak(model, agent);
}

export function payStatement(statement: Statement): void {
  const { agent, payer, amount } = statement;
  if (payer) takeOut(payer, amount);
  agent.worth += amount;
  statement.status = "paid";
}

/** The team's play in a span, each with the agent's share of it. */
export function teamPlayOf(model: Model, agent: Member, span: Span): (Posting & Share)[] {
  return model.postings.flatMap((posting) => {
    const share = posting.play.shares.find((one) => one.agent === agent);
    return share && isIn(span, posting.at) ? { ...posting, ...share } : [];
  });
}

export function rebateOn(play: (Posting & Share)[], rate: "ownRate" | "teamRate"): bigint {
  return sum(play, (posting) => posting.validBets * BigInt(posting[rate])) / WHOLE_RATE;
}

function stateRebates(model: Model, until: number): void {
  for (const { at, play } of model.postings) {
    const span = spanOf("day", at);
    if (span.until > until) return;
    for (const { agent } of play.shares) {
      const heading: Heading = { agent, kind: "rebate", span };
      if (earlierOf(model, heading).some((stated) => stated.span.from === span.from)) continue;
      const total = rebateOn(teamPlayOf(model, agent, span), "ownRate") + carryInto(model, heading);
      state(model, heading, atLeastZero(total), least(total, 0n));
    }
  }
}

function stateContract(model: Model, contract: Contract, until: number): void {
  const { agent, payer, terms } = contract;
  while (contract.status === "accepted" && contract.statedUntil < contract.endsAt) {
    const from = contract.statedUntil;
    const span = { from, until: Math.min(contract.endsAt, spanOf(terms.period, from).until) };
    if (span.until > until) return;
    contract.statedUntil = span.until;

    const heading = { agent, payer, kind: terms.kind, span, terms };
    if (terms.kind === "dividend") {
      const { amount, carry } = dividendOf(model, heading, terms, carryInto(model, heading));
      state(model, heading, amount, carry);
    } else {
      const salary = salaryOf(model, heading, terms);
      if (salary > 0n) state(model, heading, salary, 0n);
    }
  }
}

function salaryOf(model: Model, { agent, span }: Heading, terms: ContractTerms): bigint {
  const play = teamPlayOf(model, agent, span).filter((one) =>
    terms.groups.includes(one.play.group),
  );
  const validBets = sum(play, (posting) => posting.validBets);
  return least(tierShareOf(model, terms, play, validBets), pesos(terms.cap));
}

function dividendOf(model: Model, { agent, span }: Heading, terms: ContractTerms, carried: bigint) {
  const play = teamPlayOf(model, agent, span);
  const revenue = sum(play, ({ cashLoss }) => cashLoss);
  const rewards = model.members
    .flatMap((member) => member.rewards.flatMap(({ paid }) => paid ?? []))
    .filter(({ at, uplines }) => isIn(span, at) && uplines.includes(agent));
  const salaries = model.statements.filter(
    (salary) =>
      salary.agent === agent &&
      (salary.kind === "daily" || salary.kind === "hourly") &&
      salary.status !== "rejected" &&
      isIn(span, salary.span.from),
  );
  const costs =
    sum([...rewards, ...salaries], ({ amount }) => amount) +
    rebateOn(play, "teamRate") +
    atRate(atLeastZero(revenue), terms.feeRate);
  const net = revenue - costs + carried;
  return { amount: tierShareOf(model, terms, play, net), carry: least(net, 0n) };
}

/** The highest tier whose amount and active members are both met gives the rate. */
function tierShareOf(model: Model, terms: ContractTerms, play: Posting[], figure: bigint): bigint {
  const active = model.members.filter(
    (member) => sum(ownedBy(play, member), ({ validBets }) => validBets) >= pesos(terms.activeFrom),
  );
  const tier = terms.tiers.findLast(
    ({ from, activeMembers }) => figure >= pesos(from) && active.length >= activeMembers,
  );
  return atRate(figure, tier?.rate ?? 0);
}

function earlierOf(model: Model, { agent, payer, kind }: Heading): Statement[] {
  return model.statements.filter(
    (one) => one.agent === agent && one.payer === payer && one.kind === kind,
  );
}

function carryInto(model: Model, heading: Heading): bigint {
  return earlierOf(model, heading).at(-1)?.carry ?? 0n;
}

function state(model: Model, heading: Heading, amount: bigint, carry: bigint): void {
  const isRoutine =
    heading.kind !== "dividend" && amount <= pesos(model.settings.agents.approveAbove);
  const due = heading.payer || isRoutine ? "unpaid" : "waiting";
  model.statements.push({ ...heading, amount, carry, status: amount > 0n ? due : "nothing_due" });
}

/** What the stated dividends would have come to without the salary is owed as a correction. */
export function rejectStatement(model: Model, statement: Statement): void {
  const { agent } = statement;
  const dividends = earlierOf(model, { ...statement, kind: "dividend" });
  const before = restate(model, dividends);
  statement.status = "rejected";
  const amount = restate(model, dividends) - before;
  if (amount <= 0n) return;
  const span = { from: model.now, until: model.now };
  model.statements.push({ agent, kind: "correction", span, amount, carry: 0n, status: "waiting" });
}

function restate(model: Model, dividends: Statement[]): bigint {
  let carried = 0n;
  return sum(dividends, (dividend) => {
    if (!dividend.terms) return 0n;
    const { amount, carry } = dividendOf(model, dividend, dividend.terms, carried);
    carried = carry;
    dividend.carry = carry;
    return dividend.status === "rejected" ? 0n : amount;
  });
}

/** The accepted versions of one of an agent's contracts that run now or will, oldest first. */
export function versionsOf({ contracts, now }: Model, agent: Member, kind: string): Contract[] {
  return contracts.filter(
    (contract) =>
      contract.agent === agent &&
      contract.terms.kind === kind &&
      contract.status === "accepted" &&
      contract.endsAt > Math.max(now, contract.startsAt),
  );
}

export function endVersions(versions: Contract[], moment: number): void {
  for (const version of versions) {
    version.endsAt = Math.min(version.endsAt, Math.max(version.startsAt, moment));
  }
}

/** Ends every version with the period that is running, and gives that moment. */
export function endAfterThisPeriod(model: Model, { agent, terms }: Contract): number {
  const versions = versionsOf(model, agent, terms.kind);
  const running = versions.find(({ startsAt }) => startsAt <= model.now);
  const moment = spanOf((running?.terms ?? terms).period, model.now).until;
  endVersions(versions, moment);
  return moment;
}
