import type { ReactNode } from "react";
import type { PromotionEdit } from "#contract/admin/promotions";
import type { Terms } from "#contract/promotions";
import { BONUS_GROUPS } from "#maths/game-groups";
import { followsDeposit } from "#maths/triggers";
import { useFormat } from "../../session/use-format.ts";
import { Phone, PhoneCard } from "../../ui/phone.tsx";

export const isBonus = ({ turnover, reward }: Terms): boolean => turnover > 0 || reward === "spins";

export function PromotionPreview({
  title,
  description,
  imageUrl,
  terms,
}: PromotionEdit): ReactNode {
  const { symbol } = useFormat();
  const amount = symbol + terms.amount;
  const rewards = {
    amount,
    percent: `${terms.percent}% up to ${amount}`,
    spins: `${terms.spins} free spins at ${amount}`,
  };
  const counted = BONUS_GROUPS.filter((group) => terms.weights[group] > 0);
  const facts = [
    `Reward: **${rewards[terms.reward]}**`,
    followsDeposit(terms) && `Minimum deposit: ${symbol}${terms.minDeposit}`,
    `Turnover: ${terms.turnover > 0 ? `${terms.turnover} × the bonus` : "None"}`,
    terms.turnover > 0 &&
      `Games that count: ${counted.map((group) => `${group} ${terms.weights[group]}%`).join(", ")}`,
    isBonus(terms) && `Maximum stake: ${symbol}${terms.maxStake}`,
    isBonus(terms) && `Most that becomes cash: ${symbol}${terms.maxConversion}`,
    `Days for each step: ${terms.validDays}`,
  ];
  const body = [description, ...facts].filter(Boolean).join("\n\n");
  return (
    <Phone>
      <PhoneCard title={title} body={body} imageUrl={imageUrl} button="Accept the terms and join" />
    </Phone>
  );
}
