import { randomUUID } from "node:crypto";
import { settleFixtures } from "#modules/products/sports";
import { newStaff } from "#test/staff";

export const HOUR = 3_600_000;
export const DESK = "/admin/api/sports/fixtures";

const usualMarkets = [
  { kind: "winner", odds: { home: "2.00", draw: "3.20", away: "3.60" } },
  { kind: "handicap", line: "-0.25", odds: { home: "1.90", away: "1.90" } },
  { kind: "total", line: "2.5", odds: { over: "1.50", under: "2.40" } },
];

/** Staff at a sportsbook's desk. Matches start ten minutes after they are added. */
export async function deskOf(site) {
  const [trader, checker] = [await newStaff(site, "manager"), await newStaff(site, "manager")];
  const read = ({ id }) => trader.value(`GET ${DESK}/${id}`);

  function draft(changes = {}) {
    const startsAt = new Date(site.clock.now().getTime() + 600_000).toISOString();
    const sides = { home: `Home ${randomUUID().slice(0, 8)}`, away: "Visitors" };
    return {
      sport: "football",
      league: "Test Cup",
      ...sides,
      startsAt,
      markets: usualMarkets,
      ...changes,
    };
  }

  async function add(changes = {}) {
    const listed = draft(changes);
    const fixture = await read(await trader.value(`POST ${DESK}`, listed));
    const selections = fixture.markets.flatMap((market) => market.selections);
    const legs = selections.map(({ kind, side, id, odds }) => [
      `${kind} ${side}`,
      { selectionId: id, odds },
    ]);
    return { ...fixture, listed, legs: Object.fromEntries(legs) };
  }

  async function act(staff, route: string, fixture, body = {}) {
    const [method, action = ""] = route.split(" ");
    const { version } = await read(fixture);
    const path = `${method} ${DESK}/${fixture.id}${action}`;
    return staff.call(path, { reason: "From the match report", version, ...body });
  }

  async function enter(fixture, result) {
    if (site.clock.now() < new Date(fixture.startsAt)) site.clock.set(fixture.startsAt);
    return act(trader, "POST /result", fixture, { result });
  }

  async function settle(fixture, result) {
    await enter(fixture, result);
    const reply = await act(checker, "POST /confirm", fixture);
    if (!reply.success) throw new Error(reply.message);
    await settleFixtures(site.platform);
  }

  return { trader, checker, draft, add, read, act, enter, settle };
}

export function bet(player, stake: string, legs: object[], key: string = randomUUID()) {
  return player.call("POST /wps/sports/bets", { stake, legs }, { "idempotency-key": key });
}

/** Oldest first, each as `[status, payout]`. */
export async function endingsOf(player) {
  const { list } = await player.value("GET /wps/sports/bets");
  return list.map(({ status, payout }) => [status, payout]).reverse();
}
