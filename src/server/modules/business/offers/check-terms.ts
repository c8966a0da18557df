import type { Game } from "#contract/catalog";
import type { Terms } from "#contract/promotions";
import { pesos, toDecimal } from "#maths/money";
import { followsDeposit, offerKindOf } from "#maths/offers/kinds";
import { isBonus, valueOfReward } from "#maths/offers/rewards";
import { USUAL_TERMS } from "#maths/offers/usual-terms";
import { readAmount } from "#modules/base/ledger";
import { settingsOf } from "#modules/base/settings";
import { checkCashbackCap, vipSettings } from "#modules/business/club";
import { findGame } from "#modules/people/catalogue";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { isSlot } from "./free-spin-slots.ts";
import { refuse } from "./refusals.ts";

const AMOUNTS = ["amount", "minDeposit", "maxStake", "maxConversion"] as const;

type AmountName = (typeof AMOUNTS)[number];

const amountWords: Record<AmountName, string> = {
  amount: "reward's amount",
  minDeposit: "minimum deposit",
  maxStake: "maximum stake",
  maxConversion: "maximum conversion",
};

function applies(name: AmountName, terms: Terms): boolean {
  if (name === "amount") return true;
  return name === "minDeposit" ? followsDeposit(terms) : isBonus(terms);
}

export function impossible(field: string, term: string, problem: string): Refusal {
  return refuse("term_impossible", { term, problem }).at(field);
}

/** Gives the terms with their amounts in the API's form, or refuses one that no player could meet. */
export async function readTerms(platform: Platform, typed: Terms): Promise<Terms | Refusal> {
  const terms = { ...typed, gameId: typed.reward === "spins" ? typed.gameId.trim() : "" };
  for (const name of AMOUNTS) {
    // The editor hides an amount that does not apply, so staff could not correct it.
    const text = applies(name, typed) ? typed[name] : USUAL_TERMS[name];
    const amount = readAmount(platform, text, amountWords[name]);
    if (isRefusal(amount)) return amount.at(`terms.${name}`);
    terms[name] = toDecimal(amount);
  }
  const game = terms.reward === "spins" ? await findGame(platform, terms.gameId) : undefined;
  const levelCount = settingsOf(platform, vipSettings).levels.length;
  return (
    checkOffer(terms, levelCount) ??
    checkTurnover(terms) ??
    (game && checkSpins(terms, game)) ??
    terms
  );
}

export function checkCap(platform: Platform, terms: Terms): Refusal | undefined {
  const isCashback = offerKindOf(terms).waitsFor === "losses";
  return isCashback ? checkCashbackCap(platform, terms.percent) : undefined;
}

function checkOffer(terms: Terms, levelCount: number): Refusal | undefined {
  const { waitsFor, comesRound, largestPercent } = offerKindOf(terms);
  const isPercentage = terms.reward === "percent";
  if (isPercentage && !largestPercent) {
    return impossible(
      "terms.reward",
      "Reward",
      "a percentage needs a deposit or a loss to be taken of",
    );
  }
  if (waitsFor === "losses" && (!isPercentage || terms.percent > (largestPercent ?? 0))) {
    return impossible(
      "terms.reward",
      "Reward",
      `cashback is a percentage of the loss, up to ${largestPercent}`,
    );
  }
  if (comesRound === "never" && terms.timesPerMember > 1) {
    return impossible("terms.timesPerMember", "Times a player", "there is only one first deposit");
  }
  return terms.minVipLevel > 0 && terms.minVipLevel >= levelCount
    ? impossible("terms.minVipLevel", "Lowest VIP level", "there is no such level")
    : undefined;
}

function checkTurnover(terms: Terms): Refusal | undefined {
  if (!isBonus(terms)) return undefined;
  if (terms.turnover > 0 && Object.values(terms.weights).every((weight) => weight === 0)) {
    return impossible(
      "terms.weights.slots",
      "Weights",
      "no game counts, so the turnover could never be met",
    );
  }
  const largest = terms.reward === "percent" ? pesos(terms.amount) : valueOfReward(terms, 0n);
  return pesos(terms.maxConversion) < largest
    ? impossible("terms.maxConversion", "Maximum conversion", "it is less than the bonus itself")
    : undefined;
}

function checkSpins(terms: Terms, game: Game | Refusal): Refusal | undefined {
  if (isRefusal(game) || !isSlot(game)) {
    return impossible("terms.gameId", "Slot", "it must be the id of a slot that is on offer");
  }
  const stake = pesos(terms.amount);
  if (stake < pesos(game.minBet) || stake > pesos(game.maxBet)) {
    return impossible(
      "terms.amount",
      "Stake of a spin",
      `this slot takes ${game.minBet} to ${game.maxBet}`,
    );
  }
  return stake > pesos(terms.maxStake)
    ? impossible("terms.maxStake", "Maximum stake", "it is less than the stake of a free spin")
    : undefined;
}
