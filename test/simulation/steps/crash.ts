import { endBets } from "../model/bets.ts";
import { SECOND } from "../model/calendar.ts";
import { pesos } from "../model/money.ts";
import { MAXIMUM_WIN } from "../model/settings.ts";
import { passTime } from "../pass-time.ts";
import { stepKind } from "../step.ts";
import { expectFields, type World } from "../world.ts";
import { chooseStake, placeBet } from "./place-bet.ts";

interface Round {
  round: number;
  state: string;
  closesAt: string;
  beacon: { dueAt: string };
  crashPoint: number | null;
}

const LOOK_EVERY = 1.5 * SECOND;
const OUTAGE = 80 * SECOND;

async function look(world: World): Promise<Round> {
  return ((await world.site.lookAtCrash()).value as { current: Round }).current;
}

async function findOpenRound(world: World): Promise<Round> {
  for (;;) {
    const round = await look(world);
    if (Date.parse(round.closesAt) > world.model.now) return round;
    await passTime(world, 20 * SECOND);
  }
}

/** In hundredths, as are all multipliers here. */
function multiplierAfter(milliseconds: number): number {
  return Math.floor(100 * Math.exp(milliseconds / 10_000));
}

/** Watches so many times, or to the crash. Gives how far it was last seen flying. */
async function watch(world: World, looks: number) {
  let seenAt = 100;
  for (let count = 1; count <= looks; count += 1) {
    await passTime(world, LOOK_EVERY);
    if ((await look(world)).crashPoint !== null) return { seenAt, hasCrashed: true };
    seenAt = multiplierAfter(count * LOOK_EVERY);
  }
  return { seenAt, hasCrashed: false };
}

export const flyCrash = stepKind({
  weight: 5,
  choose: (dice, model) => ({
    ...chooseStake(dice, model),
    target: dice.pick([120, 200, 200, 100_000]),
    looks: dice.pick([1, 2, 5]),
    tapsOut: dice.chance(60),
  }),
  /** The flight ends in an outage, unless it crashes while it is watched. */
  async take(world, { stake, target, looks, tapsOut, ...choices }) {
    const { model, site } = world;
    const member = world.member(choices.member);
    const { round, beacon } = await findOpenRound(world);
    await site.luck.ofFlight(round, world.step);
    const order = {
      member,
      gameId: "crash" as const,
      stake: pesos(stake),
      hasShortOdds: target < 150,
    };
    const { bet } = await placeBet(
      world,
      order,
      "POST /wps/crash/bets",
      { round, stake, target: target / 100 },
      {
        over_maximum_win: (order.stake * BigInt(target)) / 100n > MAXIMUM_WIN,
      },
    );

    await passTime(world, Date.parse(beacon.dueAt) - model.now);
    await look(world);
    await passTime(world, SECOND / 2);
    const { seenAt, hasCrashed } = await watch(world, looks);
    const hasTapped = tapsOut && !hasCrashed;
    if (hasTapped) {
      const reply = await world.ask<object>(member, "POST /wps/crash/cash-out", { round });
      expectFields("A cash-out", { cashedOutAt: Math.min(seenAt, target) / 100 }, reply);
    }
    if (!hasCrashed) await passTime(world, OUTAGE);
    const crashPoint = Math.round(((await look(world)).crashPoint ?? 0) * 100);
    await passTime(world, SECOND);
    await site.runTimer("pay crash rounds");

    const riding = target <= crashPoint ? target : Number(!hasCrashed) * seenAt;
    const exit = hasTapped ? Math.min(seenAt, target) : riding;
    endBets(model, [[bet, (bet.stake * BigInt(exit)) / 100n]]);
  },
});
