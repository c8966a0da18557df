import type { Dice } from "../dice.ts";
import { DAY, dayOf } from "../model/calendar.ts";
import { levelsReached, rebateOf } from "../model/club.ts";
import { paidDepositsOf } from "../model/deposits.ts";
import type { Member } from "../model/member.ts";
import { isRefused, type Model, OPENING_TIME, ownedBy, type Refusals } from "../model/model.ts";
import { show, sum } from "../model/money.ts";
import { isOnBreak, mayPlay } from "../model/protection.ts";
import {
  addReward,
  close,
  earn,
  expiryOf,
  grant,
  hasOpenBets,
  isCurrent,
  needsTending,
  type Offer,
  pay,
  payableOf,
  type Reward,
  type Terms,
  TRIGGERS,
  tendRewards,
  worthOf,
} from "../model/rewards.ts";
import { approves } from "../model/second-person.ts";
import { GROUPS } from "../model/settings.ts";
import { runChores, updateRewards } from "../pass-time.ts";
import { madeAt, needed, reason, stepKind } from "../step.ts";
import { expectFields, listed, type World } from "../world.ts";

function chooseReward(dice: Dice, trigger: Terms["trigger"]): Terms["reward"] {
  if (trigger === "cashback") return "percent";
  const followsDeposit = trigger === "first_deposit" || trigger === "reload";
  return dice.pick(
    followsDeposit ? ["percent", "percent", "amount", "spins"] : ["amount", "amount", "spins"],
  );
}

function chooseTerms(dice: Dice, trigger: Terms["trigger"]): Terms {
  const reward = chooseReward(dice, trigger);
  const groups = GROUPS.filter((group) => group !== "poker");
  return {
    trigger,
    reward,
    percent: dice.pick(trigger === "cashback" ? [10, 15, 15, 15, 16] : [10, 15, 50]),
    amount: reward === "spins" ? "2" : dice.pick(["30", "100", "200"]),
    spins: dice.pick([1, 2, 4]),
    gameId: reward === "spins" ? "brass-bells" : "",
    minDeposit: dice.pick(["100", "300"]),
    turnover: dice.pick([0, 1, 1, 2, 5]),
    weights: Object.fromEntries(
      groups.map((group) => [group, group === "slots" ? 100 : dice.pick([100, 100, 50, 0])]),
    ),
    maxStake: dice.pick(["50", "100", "2000"]),
    maxConversion: dice.pick(["200", "1000"]),
    validDays: dice.pick(trigger === "cashback" ? [1, 1, 2] : [2, 7, 30]),
    timesPerMember: trigger === "first_deposit" ? 1 : dice.pick([1, 3, 10]),
    minVipLevel: dice.chance(10) ? 1 : 0,
    newForDays: dice.chance(10) ? 3 : 0,
  };
}

function codeOf({ step, terms }: Pick<Offer, "step" | "terms">): string {
  return terms.trigger === "code" ? `CODE${step}` : "";
}

function save(world: World, offer: Omit<Offer, "id"> & { id?: string }) {
  const { id, step, terms, version, isEnabled } = offer;
  const details = {
    title: `Offer ${step}`,
    description: "",
    imageUrl: null,
    startsAt: null,
    endsAt: null,
  };
  const body = { ...details, id, code: codeOf(offer), enabled: isEnabled, terms, version };
  return world.ask<{ id: string }>("olga", "PUT /admin/api/promotions", body, {
    cashback_above_cap: isEnabled && terms.trigger === "cashback" && terms.percent > 15,
  });
}

export const publishOffer = stepKind({
  weight: 4,
  choose: (dice) =>
    chooseTerms(dice, dice.pick([...TRIGGERS, "cashback", "cashback", "first_deposit"])),
  async take(world, terms) {
    const offer = { step: world.step, terms, isEnabled: true };
    const { id } = await save(world, { ...offer, version: 0 });
    world.model.offers.push({ ...offer, id, version: 1 });
  },
});

/** Those who have joined keep their terms. */
export const editOffer = stepKind({
  weight: 2,
  choose(dice, { offers }) {
    const { step, terms } = dice.pick(offers);
    return { offer: step, terms: chooseTerms(dice, terms.trigger), isEnabled: dice.chance(75) };
  },
  async take(world, { terms, isEnabled, ...choices }) {
    const offer = madeAt(world.model.offers, choices.offer);
    await save(world, { ...offer, terms, isEnabled });
    Object.assign(offer, { terms, isEnabled, version: offer.version + 1 });
  },
});

/** The site does this itself before it acts on a reward, but undoes it with a refusal. */
async function bringUpToDate(world: World, member: Member): Promise<void> {
  if (needsTending(world.model, member)) await runChores(world, [updateRewards]);
}

function isInAudience(
  model: Model,
  member: Member,
  { trigger, minVipLevel, newForDays }: Terms,
): boolean {
  const hasDeposited = paidDepositsOf(model, member).length > 0;
  if (trigger === (hasDeposited ? "first_deposit" : "reload")) return false;
  if (newForDays > 0 && model.now > OPENING_TIME + newForDays * DAY) return false;
  return minVipLevel === 0 || minVipLevel < levelsReached(model, member).length;
}

function chosenFirstDepositOffer({ rewards }: Member): Reward | undefined {
  return rewards.find(
    ({ status, terms }) => status === "joined" && terms?.trigger === "first_deposit",
  );
}

function refusalsOfJoining(
  model: Model,
  member: Member,
  offer: Offer,
  switches: boolean,
): Refusals {
  const { trigger, timesPerMember } = offer.terms;
  const earlier = member.rewards.filter((reward) => reward.offer === offer);
  const last = earlier.at(-1);
  const uses = earlier.filter((reward) => reward.amount > 0n || isCurrent(reward));
  return {
    promotion_unavailable: !offer.isEnabled,
    too_many_rewards: member.rewards.filter(isCurrent).length >= 20,
    promotion_on_break: !mayPlay(model, member),
    checked_in_today: trigger === "check_in" && !!last && dayOf(last.joinedAt) === dayOf(model.now),
    promotion_under_way: trigger !== "check_in" && !!last && isCurrent(last),
    cashback_given_up:
      trigger === "cashback" && last?.amount === 0n && (last.expiresAt ?? 0) > model.now,
    promotion_used_up: uses.length >= timesPerMember,
    promotion_not_for_you: !isInAudience(model, member, offer.terms),
    deposit_offer_chosen:
      trigger === "first_deposit" && !switches && !!chosenFirstDepositOffer(member),
  };
}

function isLargeGift({ settings }: Model, reward: Reward): boolean {
  const given = reward.member.rewards.filter(
    ({ offer, status }) => offer === reward.offer && status !== "rejected",
  );
  return sum(given, ({ amount }) => amount) + worthOf(reward) > settings.aloneUpTo;
}

export const joinOffer = stepKind({
  weight: 20,
  choose(dice, model) {
    // An offer that is joined while a bet is open must not count that bet.
    const hasOpenBet = (one: Member) =>
      ownedBy(model.bets, one).some(({ status }) => status === "open");
    const member = dice.member((one) => hasOpenBet(one) || dice.chance(25));
    const isOpen = (offer: Offer) => !isRefused(refusalsOfJoining(model, member, offer, true));
    return {
      member: member.name,
      offer: dice.mostly(model.offers, isOpen).step,
      switches: dice.chance(50),
    };
  },
  async take(world, { switches, ...choices }) {
    const { model, step } = world;
    const member = world.member(choices.member);
    const offer = madeAt(model.offers, choices.offer);
    const { terms, version } = offer;
    await bringUpToDate(world, member);
    const body = {
      promotionId: offer.id,
      version,
      code: codeOf(offer),
      comment: "Please",
      switches,
    };
    const refusals = refusalsOfJoining(model, member, offer, switches);
    const reply = await world.askOnce<{ id: string }>(
      member,
      "POST /wps/relay/promotions/join",
      body,
      refusals,
    );

    const replaced = terms.trigger === "first_deposit" && chosenFirstDepositOffer(member);
    if (replaced) close(replaced);
    const reward = addReward(model, member, {
      source: "promotion",
      name: `step ${step}`,
      id: reply.id,
      offer,
      terms,
      status: "joined",
    });
    const isGift = ["check_in", "join", "code"].includes(terms.trigger);
    if (terms.trigger === "application" || (isGift && isLargeGift(model, reward)))
      reward.status = "applying";
    else if (isGift) earn(model, reward);
    else reward.expiresAt = expiryOf(model, reward);
    tendRewards(model, member);
    expectFields("A new reward", { status: reward.status, amount: show(reward.amount) }, reply);
  },
});

function chooseOwnReward(dice: Dice, { members }: Model, fits: (reward: Reward) => boolean) {
  const rewards = members.flatMap((member) =>
    member.rewards.filter(({ source }) => source !== "rebate"),
  );
  const { member, name } = dice.mostly(rewards, fits);
  return { member: member.name, reward: name };
}

/** A reward that nobody asked for is found in the member's list. */
async function findReward(
  world: World,
  choices: { member: string; reward: string },
): Promise<Reward> {
  const member = world.member(choices.member);
  await bringUpToDate(world, member);
  const reward = needed(member.rewards.find(({ name }) => name === choices.reward));
  if (reward.id) return reward;

  const route = `GET /admin/api/rewards?username=${member.name}&status=${reward.status}&limit=100`;
  const { list } = await world.read<{ list: Record<string, string>[] }>("olga", route);
  const unknown = list.filter(({ id }) => !member.rewards.some((other) => other.id === id));
  const found = unknown.findLast(
    ({ source, amount }) => source === reward.source && amount === show(reward.amount),
  );
  reward.id = listed("rewards", found).id;
  return reward;
}

function refusalsOfPaying(model: Model, member: Member, gain: bigint): Refusals {
  return {
    bonuses_frozen: member.frozen.has("bonuses"),
    gifts_barred: isOnBreak(model, member) && gain > 0n,
  };
}

export const claimReward = stepKind({
  weight: 16,
  choose: (dice, model) => chooseOwnReward(dice, model, ({ status }) => status === "issued"),
  async take(world, choices) {
    const { model } = world;
    const reward = await findReward(world, choices);
    const { member, isStarted } = reward;
    const payable = payableOf(reward);
    const reply = await world.askOnce<object>(
      member,
      "POST /wps/relay/rewards/claim",
      { rewardId: reward.id },
      {
        reward_not_found: !isCurrent(reward),
        reward_not_ready: reward.status !== "issued",
        reward_has_open_bets: hasOpenBets(model, reward),
        ...refusalsOfPaying(model, member, isStarted ? 0n : payable),
      },
    );
    expectFields("A claimed reward", { status: "claimed", payable: show(payable) }, reply);
    pay(model, reward);
    tendRewards(model, member);
  },
});

export const forfeitReward = stepKind({
  weight: 3,
  choose: (dice, model) => chooseOwnReward(dice, model, isCurrent),
  async take(world, choices) {
    const reward = await findReward(world, choices);
    await world.askOnce(
      reward.member,
      "POST /wps/relay/rewards/forfeit",
      { rewardId: reward.id },
      {
        reward_not_found: !isCurrent(reward),
      },
    );
    close(reward);
    tendRewards(world.model, reward.member);
  },
});

export const decideReward = stepKind({
  weight: 8,
  choose: (dice, model) => ({
    ...chooseOwnReward(dice, model, ({ status }) => status === "applying"),
    staff: dice.staff(),
    isApproved: dice.chance(80),
  }),
  async take(world, { staff, isApproved, ...choices }) {
    const { model } = world;
    const reward = await findReward(world, choices);
    await world.ask(
      staff,
      `POST /admin/api/rewards/${reward.id}/decision`,
      { isApproved, reason },
      {
        reward_decided: reward.status !== "applying",
        needs_second_person: isApproved && reward.firstApprover === staff,
      },
    );
    if (!isApproved) reward.status = "rejected";
    else if (approves(model, reward, staff, worthOf(reward))) grant(model, reward);
    tendRewards(model, reward.member);
  },
});

export const claimRebate = stepKind({
  weight: 4,
  choose: (dice, model) => ({ member: dice.member((one) => rebateOf(model, one) > 0n).name }),
  async take(world, choices) {
    const { model, step } = world;
    const member = world.member(choices.member);
    const amount = rebateOf(model, member);
    await world.askOnce(
      member,
      "POST /wps/member/vip/rebate",
      {},
      {
        rebate_too_small: amount === 0n,
        ...refusalsOfPaying(model, member, amount),
      },
    );
    member.rebateClaimed += amount;
    pay(
      model,
      addReward(model, member, {
        source: "rebate",
        name: `step ${step}`,
        status: "issued",
        amount,
      }),
    );
  },
});
