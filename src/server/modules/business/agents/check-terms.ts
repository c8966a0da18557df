import type { ContractTerms } from "#contract/commissions";
import { fill, type Phrase, phrase } from "#maths/phrases";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { highestPercent } from "./rules.ts";

const TERMS = {
  activeMember: phrase("Active member"),
  fee: phrase("Platform fee"),
  cap: phrase("Cap"),
  games: phrase("Games"),
  tier: phrase("Tier {number}"),
};

const PROBLEMS = {
  noBets: phrase("it must take some valid bets"),
  noRevenue: phrase("it would leave no revenue"),
  zero: phrase("it must be more than zero"),
  noGames: phrase("choose at least one kind"),
  zeroRate: phrase("its rate must be more than zero"),
  paysNoMore: phrase("it must pay more than the tier before"),
  asksNoMore: phrase("it must ask for more than the tier before"),
  overOwn: phrase("its rate is over your own {limit}%"),
  notOwn: phrase("your own contract does not count {group}"),
};

function impossible(term: Phrase, problem: Phrase): Refusal {
  return refuse("contract_term_impossible", { term, problem });
}

/** Refuses terms that could never pay, or whose tiers contradict each other. */
export function checkTerms(terms: ContractTerms): Refusal | undefined {
  if (terms.activeFrom === 0) return impossible(TERMS.activeMember, PROBLEMS.noBets);
  if (terms.kind === "dividend") {
    if (terms.feePercent === 100) return impossible(TERMS.fee, PROBLEMS.noRevenue);
    return checkTiers(terms);
  }
  if (terms.cap === 0) return impossible(TERMS.cap, PROBLEMS.zero);
  if (terms.groups.length === 0) return impossible(TERMS.games, PROBLEMS.noGames);
  return checkTiers(terms);
}

function checkTiers({ tiers }: ContractTerms): Refusal | undefined {
  for (const [index, { from, activeMembers, percent }] of tiers.entries()) {
    const [term, before] = [fill(TERMS.tier, { number: index + 1 }), tiers[index - 1]];
    if (percent === 0) return impossible(term, PROBLEMS.zeroRate);
    if (!before) continue;
    if (percent <= before.percent) return impossible(term, PROBLEMS.paysNoMore);
    const asksLess = from < before.from || activeMembers < before.activeMembers;
    if (asksLess || (from === before.from && activeMembers === before.activeMembers))
      return impossible(term, PROBLEMS.asksNoMore);
  }
  return undefined;
}

/** An agent passes on no more than it has itself. */
export function checkWithin(terms: ContractTerms, own: ContractTerms): Refusal | undefined {
  const limit = highestPercent(own);
  const index = terms.tiers.findIndex(({ percent }) => percent > limit);
  if (index >= 0)
    return impossible(fill(TERMS.tier, { number: index + 1 }), fill(PROBLEMS.overOwn, { limit }));
  if (terms.kind === "dividend" || own.kind === "dividend") return undefined;
  const group = terms.groups.find((kind) => !own.groups.includes(kind));
  return group && impossible(TERMS.games, fill(PROBLEMS.notOwn, { group }));
}
