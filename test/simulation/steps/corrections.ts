import { cashOf, type Member } from "../model/member.ts";

import { pesos, sizeOf } from "../model/money.ts";
import { actsAlone } from "../model/second-person.ts";

import { takeOut } from "../model/staked-once.ts";
import { madeAt, reason, stepKind } from "../step.ts";
import { expectFields } from "../world.ts";

function applyAdjustment(member: Member, change: bigint): void {
  if (change > 0n) member.worth += change;
  else takeOut(member, -change);
}

export const adjustBalance = stepKind({
  weight: 7,
  choose(dice) {
    const member = dice.member();
    const amount = dice.amount(["0.50", "40", "60", "100", "100.01", "400"], [cashOf(member)]);
    return {
      member: member.name,
      staff: dice.staff(),
      direction: dice.pick(["add", "add", "take"]),
      amount,
    };
  },
  async take(world, { staff, direction, amount, ...choices }) {
    const { model, step } = world;
    const member = world.member(choices.member);
    const change = direction === "add" ? pesos(amount) : -pesos(amount);
    const route = `POST ${world.playerPath(member)}/adjustments`;
    const reply = await world.askOnce<{ id: string }>(staff, route, { direction, amount, reason });
    const isAlone = actsAlone(model, staff, member, sizeOf(change));
    expectFields("An adjustment", { status: isAlone ? "made" : "waiting" }, reply);
    if (isAlone) applyAdjustment(member, change);
    else model.proposals.push({ step, id: reply.id, staff, member, change, isDecided: false });
  },
});

export const decideAdjustment = stepKind({
  weight: 16,
  choose: (dice, { proposals }) => ({
    adjustment: dice.mostly(
      proposals.filter(({ round }) => !round),
      ({ isDecided }) => !isDecided,
    ).step,
    staff: dice.staff(),
    approve: dice.chance(80),
  }),
  async take(world, { staff, approve, ...choices }) {
    const proposal = madeAt(world.model.proposals, choices.adjustment);
    await world.askOnce(
      staff,
      `POST /admin/api/adjustments/${proposal.id}/decision`,
      { approve, reason },
      {
        adjustment_decided: proposal.isDecided,
        adjustment_own: approve && proposal.staff === staff,
      },
    );
    proposal.isDecided = true;
    if (approve) applyAdjustment(proposal.member, proposal.change);
  },
});

export const freeze = stepKind({
  weight: 3,
  choose(dice, { members }) {
    const frozen = members.flatMap(({ name, frozen }) =>
      [...frozen].map((what) => ({ member: name, what })),
    );
    if (frozen.length > 0) return { ...dice.pick(frozen), isFrozen: false };
    return {
      member: dice.member().name,
      what: dice.pick(["withdrawals", "bonuses", "transfers"]),
      isFrozen: true,
    };
  },
  async take(world, { member, what, isFrozen }) {
    const playerIds = [world.site.playerIds[member]];
    await world.ask("olga", "PUT /admin/api/freezes", {
      playerIds,
      freezes: [what],
      isFrozen,
      reason,
    });
    world.member(member).frozen[isFrozen ? "add" : "delete"](what);
  },
});
