import { ownStakeOf } from "./model/bets.ts";
import { DAY, dayOf, spanOf } from "./model/calendar.ts";
import { levelsReached, rebateOf, validBetsOf } from "./model/club.ts";
import { cashOf, debtOf, type Member } from "./model/member.ts";
import { type Model, OPENING_TIME, ownedBy } from "./model/model.ts";
import { show, sum } from "./model/money.ts";
import { leftOf, mayPlay, sittingOf } from "./model/protection.ts";
import { isCurrent, turnoverLeftOf } from "./model/rewards.ts";
import { owedBy } from "./model/staked-once.ts";
import { rebateOn, teamPlayOf } from "./model/statements.ts";
import { heldOf, isOpen, leftToday, withdrawableOf } from "./model/withdrawals.ts";
import { expectSame, type World } from "./world.ts";

/** Some of a member's figures, as the model and as the site give them. */
interface View {
  /** Undefined where the member has no such view. */
  predict(model: Model, member: Member): unknown;
  read(world: World, member: Member): Promise<unknown>;
  /** Read only when everything is, to save time. */
  isOccasional?: true;
}

type Fields<Name extends string> = Record<Name, string>;
type List<Item> = { list: Item[] };

const balances: View = {
  predict: (model, member) =>
    [cashOf(member), member.bonus, heldOf(model, member), debtOf(member)].map(show),
  async read(world, member) {
    type Wallet = Fields<"cash" | "bonus" | "held" | "debt">;
    const { cash, bonus, held, debt } =
      member.login === undefined
        ? (await world.read<{ balances: Wallet }>("olga", `GET ${world.playerPath(member)}`))
            .balances
        : await world.read<Wallet>(member, "GET /wps/wallets/gcs");
    return [cash, bonus, held, debt];
  },
};

const withdrawable: View = {
  predict(model, member) {
    if (member.login === undefined) return undefined;
    const today = leftToday(model, member);
    const open = ownedBy(model.withdrawals, member).filter(isOpen);
    const statuses = open.map(({ status }) => status).sort();
    return [show(withdrawableOf(model, member)), show(today.amount), today.requests, statuses];
  },
  async read(world, member) {
    const page = await world.read<
      Fields<"withdrawable" | "leftToday" | "requestsLeftToday"> & { open: Fields<"status">[] }
    >(member, "GET /wps/transaction/withdraw");
    const statuses = page.open.map(({ status }) => status).sort();
    return [page.withdrawable, page.leftToday, page.requestsLeftToday, statuses];
  },
};

const turnoverOwed: View = {
  isOccasional: true,
  predict: (model, member) => show(mayPlay(model, member) ? owedBy(member) : 0n),
  async read(world, member) {
    const route = `GET ${world.playerPath(member)}/payments`;
    return (await world.read<Fields<"turnoverLeft">>("olga", route)).turnoverLeft;
  },
};

const limitsLeft = ownView(
  () => "/wps/member/limits",
  (model, member) =>
    [...member.limits]
      .map(([name, limit]) => `${name} ${show(leftOf(model, member, limit))} ${!!limit.raise}`)
      .sort(),
  ({ limits }: { limits: Fields<"kind" | "period" | "left" | "raise">[] }) =>
    limits.map(({ kind, period, left, raise }) => `${kind} ${period} ${left} ${!!raise}`).sort(),
);

const deposits = ownView(
  ({ now }) => `/wps/member/records/deposits?limit=100&${lastDays(now, 300)}`,
  (model, member) =>
    ownedBy(model.deposits, member)
      .filter(({ createdAt }) => createdAt >= spanOf("day", model.now - 300 * DAY).from)
      .map(({ amount, fee, status }) => `${show(amount)} less ${show(fee)} ${status}`),
  ({ list }: List<Fields<"amount" | "fee" | "status">>) =>
    list.map(({ amount, fee, status }) => `${amount} less ${fee} ${status}`).reverse(),
);

const rewards = ownView(
  () => "/wps/relay/rewards?limit=100",
  (_, member) =>
    member.rewards
      .filter(isCurrent)
      .map((reward) => {
        const { source, status, amount, spinsLeft } = reward;
        return `${source} ${status} ${show(amount)}, ${show(turnoverLeftOf(reward))} to stake, ${spinsLeft} spins`;
      })
      .sort(),
  ({ list }: List<Fields<"source" | "status" | "amount" | "turnoverLeft" | "spinsLeft">>) =>
    list
      .map(
        ({ source, status, amount, turnoverLeft, spinsLeft }) =>
          `${source} ${status} ${amount}, ${turnoverLeft} to stake, ${spinsLeft} spins`,
      )
      .sort(),
);

const club = ownView(
  () => "/wps/member/vip",
  (model, member) => [
    levelsReached(model, member).length - 1,
    show(validBetsOf(model, member)),
    show(rebateOf(model, member)),
  ],
  ({ level, validBets, rebate }: Fields<"level" | "validBets" | "rebate">) => [
    level,
    validBets,
    rebate,
  ],
);

const sittingNet = ownView(
  () => "/wps/member/sitting",
  (model, member) => {
    const bets = sittingOf(model, member)?.bets.filter(({ status }) => status !== "refunded");
    return show(sum(bets ?? [], (bet) => bet.payout - ownStakeOf(bet)));
  },
  ({ net }: Fields<"net">) => net,
);

const teamFigures = ownView(
  ({ now }) => `/wps/agent/team/overview?${lastDays(now, 30)}`,
  (model, agent) => {
    if (!agent.isAgent) return undefined;
    const span = { from: spanOf("day", model.now - 30 * DAY).from, until: Infinity };
    const play = teamPlayOf(model, agent, span);
    const validBets = sum(play, (posting) => posting.validBets);
    return [validBets, sum(play, ({ cashLoss }) => cashLoss), rebateOn(play, "ownRate")].map(show);
  },
  ({ total }: { total: Fields<"validBets" | "revenue" | "rebate"> }) => [
    total.validBets,
    total.revenue,
    total.rebate,
  ],
);

const statements = ownView(
  () => "/wps/agent/statements?limit=100",
  (model, member) => {
    if (!member.isAgent) return undefined;
    return model.statements
      .filter(({ agent, amount }) => agent === member && amount > 0n)
      .map(({ kind, amount, status }) => `${kind} ${show(amount)} ${status}`)
      .sort();
  },
  ({ list }: List<Fields<"kind" | "amount" | "status">>) =>
    list
      .filter(({ status }) => status !== "nothing_due")
      .map(({ kind, amount, status }) => `${kind} ${amount} ${status}`)
      .sort(),
);

const VIEWS: Record<string, View> = {
  "cash, bonus, held money and debt": balances,
  "withdrawable amount, what is left today, and open withdrawals": withdrawable,
  "turnover owed": turnoverOwed,
  "limits left": limitsLeft,
  deposits,
  rewards,
  "VIP level, valid bets and rebate": club,
  "sitting's net result": { ...sittingNet, isOccasional: true },
  "team's valid bets, revenue and rebate": { ...teamFigures, isOccasional: true },
  statements,
};

/** A page that a member reads for themselves, while they are logged in. */
function ownView<Page>(
  pathOf: (model: Model) => string,
  predict: View["predict"],
  figuresOf: (page: Page) => unknown,
): View {
  return {
    predict: (model, member) => (member.login === undefined ? undefined : predict(model, member)),
    read: async (world, member) =>
      figuresOf(await world.read<Page>(member, `GET ${pathOf(world.model)}`)),
  };
}

function lastDays(now: number, days: number): string {
  return `from=${dayOf(Math.max(OPENING_TIME, now - days * DAY))}&to=${dayOf(now)}`;
}

/** Gives the function that compares the views which the model says have changed, or all of them. */
export function watchViews(world: World, onlySubject?: string) {
  const { model } = world;
  const watched = model.members.flatMap((member) =>
    Object.entries(VIEWS).map(([name, view]) => {
      const last = JSON.stringify(view.predict(model, member));
      return { subject: `${member.name}'s ${name}`, member, view, last };
    }),
  );

  return async (which: "changed" | "all"): Promise<void> => {
    const due = watched.flatMap((one) => {
      const isWatched = onlySubject
        ? one.subject === onlySubject
        : !one.view.isOccasional || which === "all";
      if (!isWatched) return [];
      const expected = one.view.predict(model, one.member);
      const isChanged = JSON.stringify(expected) !== one.last;
      one.last = JSON.stringify(expected);
      return expected !== undefined && (isChanged || which === "all") ? { ...one, expected } : [];
    });
    const found = await Promise.all(due.map(({ view, member }) => view.read(world, member)));
    for (const [place, { subject, expected }] of due.entries())
      expectSame(subject, expected, found[place]);
  };
}
