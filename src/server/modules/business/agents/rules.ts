import type {
  ContractTerms,
  DividendTerms,
  SalaryTerms,
  StatementLine,
} from "#contract/commissions";
import type { GameGroup } from "#maths/game-groups";
import { atLeastZero, money, pesos, smallerOf, sumOf, toDecimal } from "#maths/money";
import { dayOf, endOfDay, startOfDay } from "#platform/calendar";
import { HOUR, shifted } from "#platform/clock";

/** What a period comes to, and the lines that it can be recomputed from. */
export interface Reckoning {
  lines: StatementLine[];
  amount: bigint;
  carry: bigint;
}

export interface TeamResult {
  validBets: bigint;
  activeMembers: number;
  revenue: bigint;
  bonuses: bigint;
  rebates: bigint;
  salaries: bigint;
}

export interface RebatedPlay {
  isDirect: boolean | null;
  /** The agent whose team bet. Null for hours that did not record it. */
  branch: string | null;
  gameGroup: GameGroup;
  rate: number;
  validBets: bigint;
}

const WHOLE_RATE = 10_000n;

/** A rate is a whole number of hundredths of a percent. */
export function toRate(percent: number): number {
  return Math.round(percent * 100);
}

export function highestPercent({ tiers }: ContractTerms): number {
  return Math.max(...tiers.map(({ percent }) => percent));
}

function shareOf(amount: bigint, percent: number): bigint {
  return amount > 0n ? (amount * BigInt(toRate(percent))) / WHOLE_RATE : 0n;
}

function percentReached({ tiers }: ContractTerms, figure: bigint, active: number): number {
  const reached = tiers.findLast(
    ({ from, activeMembers }) => figure >= pesos(String(from)) && active >= activeMembers,
  );
  return reached?.percent ?? 0;
}

function line(item: StatementLine["item"], value: bigint | number): StatementLine {
  return { item, value: typeof value === "bigint" ? toDecimal(value) : String(value) };
}

function lineIfAny(item: StatementLine["item"], amount: bigint): StatementLine[] {
  return amount === 0n ? [] : [line(item, amount)];
}

export function reckonRebate(play: RebatedPlay[], carriedIn: bigint): Reckoning {
  const earned = sumOf(play.map(({ validBets, rate }) => validBets * BigInt(rate))) / WHOLE_RATE;
  const total = earned + carriedIn;
  const carry = total < 0n ? total : 0n;
  const lines = play.map(({ isDirect, branch, gameGroup, rate, validBets }) => ({
    ...line("play", validBets),
    ...(branch !== null && { subAgent: isDirect ? null : branch }),
    gameGroup,
    percent: rate / 100,
  }));
  return {
    lines: [...lines, ...lineIfAny("carriedIn", carriedIn), ...lineIfAny("carriedOut", carry)],
    amount: total - carry,
    carry,
  };
}

export function reckonSalary(terms: SalaryTerms, team: TeamResult): Reckoning {
  const percent = percentReached(terms, team.validBets, team.activeMembers);
  const [share, cap] = [shareOf(team.validBets, percent), pesos(String(terms.cap))];
  const lines = [
    line("validBets", team.validBets),
    line("activeMembers", team.activeMembers),
    line("percent", percent),
    line("cap", cap),
  ];
  return { lines, amount: smallerOf(money(share), cap), carry: 0n };
}

export function reckonDividend(
  terms: DividendTerms,
  team: TeamResult,
  carriedIn: bigint,
): Reckoning {
  const fee = shareOf(team.revenue, terms.feePercent);
  const net = team.revenue - team.bonuses - team.rebates - team.salaries - fee + carriedIn;
  const percent = percentReached(terms, net, team.activeMembers);
  const carry = net < 0n ? net : 0n;
  const lines = [
    line("revenue", team.revenue),
    line("bonuses", -team.bonuses),
    line("rebates", -team.rebates),
    line("salaries", -team.salaries),
    line("fee", -fee),
    ...lineIfAny("carriedIn", carriedIn),
    line("netRevenue", net),
    line("activeMembers", team.activeMembers),
    line("percent", percent),
    ...lineIfAny("carriedOut", carry),
  ];
  return { lines, amount: shareOf(net, percent), carry };
}

export function reckonCorrection(due: bigint, stated: bigint, carry: bigint): Reckoning {
  const lines = [
    line("dividendsDue", due),
    line("dividendsStated", -stated),
    ...lineIfAny("carriedOut", carry),
  ];
  return { lines, amount: atLeastZero(due - stated), carry };
}

export function startOfHour(moment: Date, timeZone: string): Date {
  const midnight = startOfDay(dayOf(moment, timeZone), timeZone);
  return shifted(midnight, Math.floor((moment.getTime() - midnight.getTime()) / HOUR) * HOUR);
}

/** The end of the contract's period in which a moment falls. */
export function endOfPeriod(terms: ContractTerms, moment: Date, timeZone: string): Date {
  const day = dayOf(moment, timeZone);
  if (terms.kind !== "dividend") {
    const isDaily = terms.kind === "daily";
    return isDaily ? endOfDay(day, timeZone) : shifted(startOfHour(moment, timeZone), HOUR);
  }
  const [year = 0, month = 0, date = 0] = day.split("-").map(Number);
  const isFirstHalf = terms.period === "half_month" && date <= 15;
  return startOfDay(isFirstHalf ? `${year}-${month}-16` : `${year}-${month + 1}-1`, timeZone);
}
