import { type Bet, endBets, openBet, payFurther, refusalsOfBet } from "../model/bets.ts";
import { HOUR } from "../model/calendar.ts";
import type { Member } from "../model/member.ts";
import { firstOf, type Refusals } from "../model/model.ts";
import { pesos, show } from "../model/money.ts";
import { barsOn } from "../model/protection.ts";
import { madeAt, needed, stepKind } from "../step.ts";
import { listed, type World } from "../world.ts";
import { answerRealityCheck, chooseStake } from "./place-bet.ts";

const gameId = "sandbox-wallet-test";

interface Call {
  kind: string;
  user: string;
  token: string;
  step: number;
  stake: bigint;
  isForged?: boolean;
}

/** The sandbox vendor signs the call and sends it to the wallet, which answers in Hub88's words. */
async function callWallet(
  world: World,
  { kind, user, token, step, stake, isForged }: Call,
  refusals: Refusals,
) {
  const route = "POST /sandbox/vendor/calls";
  const body = { kind, user, token, round: `round-${step}`, stake: show(stake), isForged };
  const { status } = await world.read<{ status: string }>("visitor", route, body);
  const reply = { success: status === "RS_OK", errorCode: status.replace("RS_ERROR_", "") };
  world.judge("visitor", `${route}/${kind}`, reply, refusals);
}

async function launch(world: World, member: Member) {
  const { model } = world;
  const { url } = await world.ask<{ url: string }>(
    member,
    `GET /wps/game/launchGame?gameId=${gameId}`,
    {},
    barsOn(model, member),
  );
  const { user = "", token = "" } = Object.fromEntries(new URL(url, "http://site").searchParams);
  member.vendorSession = { user, token, until: model.now + 12 * HOUR };
  return member.vendorSession;
}

export const betAtVendor = stepKind({
  weight: 10,
  choose: (dice, model) => ({ ...chooseStake(dice, model), launchesAnew: dice.chance(60) }),
  async take(world, { launchesAnew, ...choices }) {
    const { model, step } = world;
    const member = world.member(choices.member);
    const order = { member, gameId, stake: pesos(choices.stake) } as const;
    const session = (!launchesAnew && member.vendorSession) || (await launch(world, member));
    if (launchesAnew) await answerRealityCheck(world, member);

    const code = firstOf(refusalsOfBet(model, order)) ?? "";
    await callWallet(
      world,
      { kind: "bet", ...session, step, stake: order.stake },
      {
        TOKEN_EXPIRED:
          model.now >= session.until || (member.login === undefined && !member.isClosed),
        USER_DISABLED: code in barsOn(model, member),
        NOT_ENOUGH_MONEY: code === "insufficient_balance",
        LIMIT_REACHED: code !== "",
      },
    );
    const { list } = await world.read<{ list: { id: string }[] }>(
      "olga",
      `GET ${world.playerPath(member)}/bets?limit=1`,
    );
    const bet = openBet(model, { ...order, step }, listed("bets", list[0]).id);
    bet.atVendor = { ...session, calls: new Set(), furtherWins: [] };
  },
});

function rollBack({ model }: World, bet: Bet): void {
  const { payout } = bet;
  endBets(model, [[bet, "refund"]]);
  // A win stands until its own rollback.
  if (payout > 0n) bet.atVendor?.furtherWins.push(payFurther(model, bet, payout));
}

export const endVendorBet = stepKind({
  weight: 10,
  choose(dice, { bets }) {
    const own = bets.filter(({ atVendor, stake }) => atVendor && stake > 0n);
    const { step } = dice.chance(45)
      ? dice.mostly(own, ({ status }) => status === "open")
      : dice.pick(own);
    return { bet: step, kind: dice.pick(["win", "loss", "rollback"]), isForged: dice.chance(15) };
  },
  async take(world, { kind, isForged, ...choices }) {
    const { model } = world;
    const bet = madeAt(model.bets, choices.bet);
    const { calls, furtherWins, ...session } = needed(bet.atVendor);
    await callWallet(
      world,
      { kind, ...session, step: bet.step, stake: bet.stake, isForged },
      {
        INVALID_SIGNATURE: isForged,
        TRANSACTION_DOES_NOT_EXIST:
          bet.status === "refunded" && kind !== "rollback" && !calls.has(kind),
      },
    );
    if (calls.has(kind)) return;
    calls.add(kind);

    const payout = kind === "win" ? bet.stake * 2n : 0n;
    if (kind === "rollback") rollBack(world, bet);
    else if (bet.status === "open") endBets(model, [[bet, payout]]);
    else if (payout > 0n) furtherWins.push(payFurther(model, bet, payout));
  },
});
