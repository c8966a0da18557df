import type { Dice } from "../dice.ts";
import { type Bet, type Order, openBet, refusalsOfBet } from "../model/bets.ts";
import { balanceOf, cashOf, type Member } from "../model/member.ts";
import type { Model, Refusals } from "../model/model.ts";
import { pesos } from "../model/money.ts";
import { isCheckDue, leftOf, mayPlay, sittingOf } from "../model/protection.ts";
import { runningBonusOf } from "../model/rewards.ts";
import { needed } from "../step.ts";
import { Refused, type World } from "../world.ts";

const USUAL_STAKES = ["1.37", "5", "10", "20", "20", "33.33", "50", "50", "100", "100", "250"];

/** Mostly someone who can bet, and often a stake that reaches a limit or their bonus money. */
export function chooseStake(dice: Dice, model: Model): { member: string; stake: string } {
  const member = dice.member((one) => mayPlay(model, one) && balanceOf(one) >= pesos(20));
  const bonus = runningBonusOf(member)?.terms;
  const edges = [
    ...[...member.limits.values()].map((limit) => leftOf(model, member, limit)),
    ...(bonus ? [cashOf(member) + member.bonus / 2n, cashOf(member), pesos(bonus.maxStake)] : []),
    ...(dice.chance(25) ? [balanceOf(member), pesos("0.99")] : []),
  ];
  return { member: member.name, stake: dice.amount(USUAL_STAKES, edges) };
}

export async function answerRealityCheck(world: World, member: Member): Promise<void> {
  if (!isCheckDue(world.model, member)) return;
  await world.ask(member, "POST /wps/member/realityCheck", { answer: "continue" });
  needed(sittingOf(world.model, member)).checkedAt = world.model.now;
}

/** As on a phone, a reality check that refuses the bet is answered, and the bet is sent again. */
export async function afterRealityCheck<Value>(
  world: World,
  member: Member,
  send: () => Promise<Value>,
) {
  try {
    return await send();
  } catch (error) {
    if (!(error instanceof Refused && error.code === "reality_check_due")) throw error;
    await answerRealityCheck(world, member);
    return send();
  }
}

/** `refusals` are the product's own, which come after those of every bet. */
export async function placeBet<Receipt extends { roundId: string }>(
  world: World,
  order: Order,
  route: string,
  body: Record<string, unknown>,
  refusals: Refusals = {},
): Promise<{ bet: Bet; receipt: Receipt }> {
  const { model, step } = world;
  const receipt = await afterRealityCheck(world, order.member, () =>
    world.askOnce<Receipt>(order.member, route, body, {
      ...refusalsOfBet(model, order),
      ...refusals,
    }),
  );
  return { bet: openBet(model, { ...order, step }, receipt.roundId), receipt };
}
