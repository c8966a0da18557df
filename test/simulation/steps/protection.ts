import { type Dice, NothingToDo } from "../dice.ts";
import { identityForm, idNumberOf, PASSWORD, PHOTO } from "../forms.ts";
import { DAY, dayOf, HOUR, isoOf, monthsAfter } from "../model/calendar.ts";
import { cancelPendingDeposits } from "../model/deposits.ts";
import { cashOf, type Member } from "../model/member.ts";
import { type Caller, type Model, ownedBy, type Refusals } from "../model/model.ts";
import { CENTAVO, pesos } from "../model/money.ts";
import {
  isOnBreak,
  LIMIT_KINDS,
  LIMIT_PERIODS,
  type LimitName,
  mayPlay,
} from "../model/protection.ts";
import { endOffers } from "../model/rewards.ts";
import { heldOf, withdrawableOf } from "../model/withdrawals.ts";
import { isInPlay, makeDefaultMoves } from "../pass-time.ts";
import { needed, reason, stepKind } from "../step.ts";
import { expectFields, listed, type World } from "../world.ts";

export const setLimit = stepKind({
  weight: 12,
  choose(dice) {
    const member = dice.member(({ limits }) => limits.size > 0 || dice.chance(30));
    const fresh = { kind: dice.pick(LIMIT_KINDS), period: dice.pick(LIMIT_PERIODS) };
    const { kind, period } = dice.pick([
      fresh,
      ...member.limits.values(),
      ...member.limits.values(),
    ]);
    const amount = dice.pick(["150", "600", "1500", "4000", null]);
    return {
      member: member.name,
      kind,
      period,
      amount,
      isByStaff: amount !== null && dice.chance(45),
    };
  },
  async take(world, { kind, period, isByStaff, ...choices }) {
    const { model } = world;
    const member = world.member(choices.member);
    const name: LimitName = `${kind} ${period}`;
    const limit = member.limits.get(name);
    const amount = choices.amount === null ? null : pesos(choices.amount);
    const isLooser = limit !== undefined && (amount === null || amount > limit.amount);
    const body = { kind, period, amount: choices.amount, reason };
    if (isByStaff)
      await world.ask("olga", `PUT ${world.playerPath(member)}/limits`, body, {
        limit_only_lower: isLooser,
      });
    else await world.ask(member, "PUT /wps/member/limits", body);

    const readyAt = model.now + model.settings.protection.raiseWaitHours * HOUR;
    if (isLooser && limit.raise?.amount !== amount) limit.raise = { amount, readyAt };
    if (!isLooser && amount !== null) member.limits.set(name, { kind, period, amount });
  },
});

export const answerRaise = stepKind({
  weight: 34,
  choose(dice, { members }) {
    const limits = members.flatMap(({ name, limits }) =>
      [...limits.values()].map((limit) => ({ ...limit, name })),
    );
    const { name, kind, period } = dice.mostly(limits, ({ raise }) => raise !== undefined);
    return {
      member: name,
      kind,
      period,
      answer: dice.pick(["confirm", "confirm", "confirm", "cancel"]),
    };
  },
  async take(world, { kind, period, answer, ...choices }) {
    const member = world.member(choices.member);
    const name: LimitName = `${kind} ${period}`;
    const limit = needed(member.limits.get(name));
    await world.ask(
      member,
      "POST /wps/member/limits/raise",
      { kind, period, answer },
      {
        raise_not_found: !limit.raise,
        raise_not_ready: answer === "confirm" && world.model.now < (limit.raise?.readyAt ?? 0),
      },
    );
    const { amount } = answer === "confirm" ? needed(limit.raise) : limit;
    if (amount === null) member.limits.delete(name);
    else member.limits.set(name, { kind, period, amount });
  },
});

type Call = [Caller, route: string, body: object];

async function startBreak(
  world: World,
  member: Member,
  asked: NonNullable<Member["break"]>,
  call: Call,
  refusals: Refusals = {},
) {
  const { model } = world;
  const running = isOnBreak(model, member) ? member.break : undefined;
  const reply = await world.ask<object>(...call, {
    ...refusals,
    break_not_longer: (running?.until ?? 0) > asked.until,
  });
  expectFields("A break", { until: isoOf(asked.until) }, reply);

  member.break = running?.kind === "exclusion" ? { ...asked, kind: "exclusion" } : asked;
  for (const limit of member.limits.values()) limit.raise = undefined;
  cancelPendingDeposits(model, member);
  endOffers(member);
  await world.site.rest();
  await makeDefaultMoves(world, ownedBy(model.bets, member).filter(isInPlay));
}

/** Keeps most members playing, or little else would happen. */
function chooseWhomToBar(dice: Dice, model: Model): string {
  const barred = model.members.filter((member) => !mayPlay(model, member));
  const hasCashToFree = (member: Member) =>
    mayPlay(model, member) && withdrawableOf(model, member) + CENTAVO < cashOf(member);
  return (
    barred.length >= 3 || dice.chance(barred.length * 15)
      ? dice.pick(barred)
      : dice.member(hasCashToFree)
  ).name;
}

export const takeTimeOut = stepKind({
  weight: 5,
  choose: (dice, model) => ({
    member: chooseWhomToBar(dice, model),
    days: dice.pick([1, 1, 2, 7, 43]),
  }),
  take(world, { days, ...choices }) {
    const member = world.member(choices.member);
    const until = world.model.now + days * DAY;
    const call: Call = [member, "POST /wps/member/timeout", { days }];
    return startBreak(world, member, { kind: "time_out", until }, call, {
      invalid_input: days > 42,
    });
  },
});

export const exclude = stepKind({
  weight: 3,
  choose: (dice, model) => ({
    member: chooseWhomToBar(dice, model),
    months: dice.pick([1, 1, 6]),
    isByStaff: dice.chance(40),
  }),
  take(world, { months, isByStaff, ...choices }) {
    const member = world.member(choices.member);
    const until = monthsAfter(world.model.now, months);
    const route = isByStaff
      ? `POST ${world.playerPath(member)}/exclusion`
      : "POST /wps/member/exclusion";
    const call: Call = [isByStaff ? "olga" : member, route, { months, reason }];
    return startBreak(world, member, { kind: "exclusion", until }, call, {
      exclusion_length: !isByStaff && months < 6,
    });
  },
});

function holdsMoney(model: Model, member: Member): boolean {
  return cashOf(member) >= CENTAVO || heldOf(model, member) > 0n;
}

export const closeAccount = stepKind({
  weight: 5,
  choose: (dice, model) => ({
    member: dice.chance(35) ? dice.pick(model.members).name : chooseWhomToBar(dice, model),
    leavesBalance: dice.chance(80),
  }),
  async take(world, { leavesBalance, ...choices }) {
    const { model } = world;
    const member = world.member(choices.member);
    const hasOpenBet = ownedBy(model.bets, member).some(({ status }) => status === "open");
    await world.ask(
      member,
      "POST /wps/member/close",
      { leavesBalance },
      {
        close_with_transfer_open: ownedBy(model.deposits, member).some(
          ({ status }) => status === "review" || status === "held",
        ),
        close_with_money_pending: hasOpenBet || heldOf(model, member) > 0n,
        close_with_balance: cashOf(member) >= CENTAVO && !leavesBalance,
      },
    );
    member.isClosed = true;
    if (!holdsMoney(model, member)) member.login = undefined;
    cancelPendingDeposits(model, member);
    endOffers(member);
  },
});

export const logIn = stepKind({
  weight: 9,
  choose: (dice, { members }) => ({
    member: dice.mostly(members, ({ login, isClosed }) => login === undefined || isClosed).name,
    isMistyped: dice.chance(20),
  }),
  async take(world, choices) {
    const member = world.member(choices.member);

    const body = {
      type: "username",
      username: member.name,
      password: choices.isMistyped ? "mistyped" : PASSWORD,
    };
    const { token } = await world.ask<{ token: string }>(
      "visitor",
      "POST /wps/session/login",
      body,
      {
        wrong_credentials: choices.isMistyped,
        account_disabled: member.isClosed && !holdsMoney(world.model, member),
      },
    );
    world.site.logins[member.name] = { authorization: `Bearer ${token}` };
    member.login = world.step;
    member.vendorSession = undefined;
  },
});

export const reopenAccount = stepKind({
  weight: 10,
  choose: (dice, { members }) => ({
    member: dice.mostly(members, ({ isClosed }) => isClosed).name,
  }),
  async take(world, choices) {
    const member = world.member(choices.member);
    await world.ask(
      "olga",
      `POST ${world.playerPath(member)}/reopen`,
      { reason },
      { account_not_closed: !member.isClosed },
    );
    member.isClosed = false;
  },
});

export const listAsRestricted = stepKind({
  weight: 4,
  choose: (dice, model) => ({ member: chooseWhomToBar(dice, model) }),
  async take(world, choices) {
    const member = world.member(choices.member);
    // A match that was cleared is not found again, so each entry has another date of birth.
    const entry = `Listed Person,${dayOf(world.step * DAY)},${idNumberOf(member)}`;
    const list = Buffer.from(`Name,Date of birth,ID number\n${entry}\n`);
    const reply = await world.ask<object>("olga", "POST /admin/api/restricted/import", list);
    expectFields("An import of restricted persons", { newMatches: 1 }, reply);
    member.isRestricted = true;
    cancelPendingDeposits(world.model, member);
  },
});

export const clearMatches = stepKind({
  weight: 10,
  choose: (dice, { members }) => ({
    member: dice.pick(members.filter(({ isRestricted }) => isRestricted)).name,
  }),
  async take(world, { member }) {
    type Matches = { list: { id: string; player: { username: string } }[] };
    const { list } = await world.read<Matches>("olga", "GET /admin/api/restricted/matches");
    for (const { id } of list.filter(({ player }) => player.username === member)) {
      await world.ask("olga", `POST /admin/api/restricted/matches/${id}`, {
        status: "cleared",
        reason,
      });
    }
    world.member(member).isRestricted = false;
  },
});

async function decideIdentity(world: World, { name }: Member, status: string, action: string) {
  const route = `GET /admin/api/identity?username=${name}&status=${status}`;
  const { list } = await world.read<{ list: { id: string }[] }>("olga", route);
  await world.ask(
    "olga",
    `POST /admin/api/identity/${listed("identity checks", list[0]).id}/decision`,
    {
      action,
      reason,
    },
  );
}

export const revokeIdentity = stepKind({
  weight: 3,
  choose: (dice, model) => ({
    member: dice.member((one) => heldOf(model, one) > 0n || dice.chance(20)).name,
  }),
  async take(world, choices) {
    const member = world.member(choices.member);
    if (!member.isVerified) throw new NothingToDo();
    await decideIdentity(world, member, "verified", "revoke");
    member.isVerified = false;
  },
});

export const verifyIdentity = stepKind({
  weight: 16,
  choose: (dice, { members }) => ({
    member: dice.pick(members.filter(({ isVerified }) => !isVerified)).name,
    surname: dice.pick(["Santos", "Santos", "Villanueva"]),
  }),
  async take(world, { surname, ...choices }) {
    const member = world.member(choices.member);
    if (member.isVerified) throw new NothingToDo();
    for (const side of ["front", "back", "selfie"]) {
      await world.ask(member, `PUT /wps/member/identity/photo?side=${side}`, PHOTO);
    }
    member.legalName = `${member.name} ${surname}`;
    await world.ask(member, "POST /wps/member/identity", identityForm(member));
    await decideIdentity(world, member, "pending", "approve");
    member.isVerified = true;
  },
});
