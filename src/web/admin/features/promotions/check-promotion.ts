import type { FormErrors } from "@mantine/form";
import type { PromotionEdit } from "#contract/admin/promotions";
import type { Terms } from "#contract/promotions";
import { BONUS_GROUPS } from "#maths/game-groups";
import { isBonus } from "#maths/offers/rewards";
import { USUAL_TERMS } from "#maths/offers/usual-terms";
import { checkWhole } from "../../ui/typed-number-input.tsx";

/** A hidden field cannot be corrected, so it goes back to its usual value. */
export function termsInUse(terms: Terms): Terms {
  return {
    ...terms,
    percent: (terms.reward === "percent" ? terms : USUAL_TERMS).percent,
    spins: (terms.reward === "spins" ? terms : USUAL_TERMS).spins,
    weights: (isBonus(terms) ? terms : USUAL_TERMS).weights,
  };
}

/** The server checks these too, but names only the first, and by its path in the API. */
export function checkPromotion(promotion: PromotionEdit): FormErrors {
  const terms = termsInUse(promotion.terms);
  const weights = BONUS_GROUPS.map((group) => [
    `terms.weights.${group}`,
    checkWhole(terms.weights[group], 0, 100) && "0 to 100",
  ]);
  return {
    title: promotion.title.trim() === "" ? "Enter a title." : null,
    "terms.percent":
      terms.percent >= 1 && terms.percent <= 500 ? null : "Enter 1 to 500, like 7.5.",
    "terms.spins": checkWhole(terms.spins, 1, 200),
    "terms.turnover": checkWhole(terms.turnover, 0, 10),
    "terms.validDays": checkWhole(terms.validDays, 1, 90),
    "terms.timesPerMember": checkWhole(terms.timesPerMember, 1, 1_000),
    "terms.minVipLevel": checkWhole(terms.minVipLevel, 0, 19),
    "terms.newForDays": checkWhole(terms.newForDays, 0, 90),
    ...Object.fromEntries(weights),
  };
}
