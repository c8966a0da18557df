import type { ContractTerms } from "#contract/commissions";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { highestPercent } from "./rules.ts";

function impossible(term: string, problem: string): Refusal {
  return refuse("contract_term_impossible", { term, problem });
}

/** Refuses terms that could never pay, or whose tiers contradict each other. */
export function checkTerms(terms: ContractTerms): Refusal | undefined {
  if (terms.activeFrom === 0) return impossible("Active member", "it must take some valid bets");
  if (terms.kind === "dividend") {
    if (terms.feePercent === 100) return impossible("Platform fee", "it would leave no revenue");
    return checkTiers(terms);
  }
  if (terms.cap === 0) return impossible("Cap", "it must be more than zero");
  if (terms.groups.length === 0) return impossible("Games", "choose at least one kind");
  return checkTiers(terms);
}

function checkTiers({ tiers }: ContractTerms): Refusal | undefined {
  for (const [index, { from, activeMembers, percent }] of tiers.entries()) {
    const [term, before] = [`Tier ${index + 1}`, tiers[index - 1]];
    if (percent === 0) return impossible(term, "its rate must be more than zero");
    if (!before) continue;
    if (percent <= before.percent) return impossible(term, "it must pay more than the tier before");
    const asksLess = from < before.from || activeMembers < before.activeMembers;
    if (asksLess || (from === before.from && activeMembers === before.activeMembers))
      return impossible(term, "it must ask for more than the tier before");
  }
  return undefined;
}

/** An agent passes on no more than it has itself. */
export function checkWithin(terms: ContractTerms, own: ContractTerms): Refusal | undefined {
  const limit = highestPercent(own);
  const index = terms.tiers.findIndex(({ percent }) => percent > limit);
  if (index >= 0) return impossible(`Tier ${index + 1}`, `its rate is over your own ${limit}%`);
  if (terms.kind === "dividend" || own.kind === "dividend") return undefined;
  const group = terms.groups.find((kind) => !own.groups.includes(kind));
  return group && impossible("Games", `your own contract does not count ${group}`);
}
