import type { ReactNode } from "react";
import type { PromotionEdit } from "#contract/admin/promotions";
import { BONUS_GROUPS } from "#maths/game-groups";
import { followsDeposit, offerKindOf } from "#maths/offers/kinds";
import { isBonus } from "#maths/offers/rewards";
import { readTypedAmount } from "#maths/typed-amount";
import { useFormat } from "../../session/use-format.ts";
import { useSite } from "../../session/use-staff.ts";
import { Phone, PhoneCard } from "../../ui/phone.tsx";

const UNREADABLE = "…";

const showCount = (count: number): string => (Number.isNaN(count) ? UNREADABLE : String(count));

export function PromotionPreview({
  title,
  description,
  imageUrl,
  terms,
}: PromotionEdit): ReactNode {
  const { money } = useFormat();
  const { currency } = useSite();

  function showTyped(typed: string): string {
    const reading = readTypedAmount(typed, currency);
    return reading.ok ? money(reading.amount) : UNREADABLE;
  }

  const amount = showTyped(terms.amount);
  const rewards = {
    amount,
    percent: `${showCount(terms.percent)}% up to ${amount}`,
    spins: `${showCount(terms.spins)} free spins at ${amount}`,
  };
  const days = terms.validDays === 1 ? "1 day" : `${showCount(terms.validDays)} days`;
  const counted = BONUS_GROUPS.filter((group) => terms.weights[group] > 0);
  const facts = [
    `Reward: **${rewards[terms.reward]}**`,
    followsDeposit(terms) && `Minimum deposit: ${showTyped(terms.minDeposit)}`,
    `Turnover: ${terms.turnover > 0 ? `${terms.turnover} × the bonus` : "None"}`,
    terms.turnover > 0 &&
      `Games that count: ${counted.map((group) => `${group} ${terms.weights[group]}%`).join(", ")}`,
    isBonus(terms) && `Maximum stake: ${showTyped(terms.maxStake)}`,
    isBonus(terms) && `Most that becomes cash: ${showTyped(terms.maxConversion)}`,
    followsDeposit(terms) && `Time to deposit: ${days}`,
    offerKindOf(terms).waitsFor === "losses" && `Losses count for: ${days}`,
    `Time to ${isBonus(terms) ? "play and claim" : "claim"}: ${days}`,
    `Times for each player: ${showCount(terms.timesPerMember)}`,
  ];
  const body = [description, ...facts].filter(Boolean).join("\n\n");
  return (
    <Phone>
      <PhoneCard title={title} body={body} imageUrl={imageUrl} button="Accept the terms and join" />
    </Phone>
  );
}
