import { type Bet, type Ending, endBets } from "./model/bets.ts";
import { DAY, spanOf } from "./model/calendar.ts";
import type { Model } from "./model/model.ts";
import { pesos } from "./model/money.ts";
import { mustStandUp, standUp } from "./model/poker.ts";
import { duelPayout, roulettePayout, settleDraw, type TableRound } from "./model/results.ts";
import { isCurrent, needsTending, tendRewards } from "./model/rewards.ts";
import { settleCommissions } from "./model/statements.ts";
import { needed } from "./step.ts";
import type { World } from "./world.ts";

/** Work that the site does unasked. Its timers are stopped, so it is run from here. */
interface Chore {
  /** The moments at which the model has something for it. */
  dueAt(model: Model): number[];
  /** Does whatever is due, on the site and in the model. */
  run(world: World): Promise<void>;
}

const expireDeposits: Chore = {
  dueAt: ({ deposits }) =>
    deposits.filter(({ status }) => status === "pending").map(({ expiresAt }) => expiresAt),
  async run({ site, model }) {
    await site.runJob("expire-deposits");
    for (const deposit of model.deposits) {
      if (deposit.status === "pending" && deposit.expiresAt <= model.now)
        deposit.status = "expired";
    }
  },
};

export const updateRewards: Chore = {
  dueAt: (model) =>
    model.members.flatMap((member) => [
      ...member.rewards.filter(isCurrent).flatMap(({ expiresAt }) => expiresAt ?? []),
      ...(needsTending(model, member) ? [spanOf("minute", model.now).until] : []),
    ]),
  async run({ site, model }) {
    await site.runJob("update-rewards");
    for (const member of model.members) tendRewards(model, member);
  },
};

const payTables: Chore = {
  dueAt: ({ tableRounds }) =>
    tableRounds.filter(({ isPaid }) => !isPaid).map(({ paysAt }) => paysAt),
  async run(world) {
    const { model } = world;
    for (const round of model.tableRounds) {
      if (round.isPaid || round.paysAt > model.now) continue;
      round.isPaid = true;
      await world.site.runTimer("run table rounds");
      endBets(model, await readTableEndings(world, round));
      await world.site.rest();
    }
  },
};

async function readTableEndings(world: World, { gameId, round, slips }: TableRound) {
  const route = `GET /wps/tables/${gameId}/rounds/${round}`;
  const { outcome } = await world.read<{ outcome: never }>("visitor", route);
  const endings: [Bet, Ending][] = [];
  for (const { bet, chips } of slips) {
    const pay = { roulette: roulettePayout, "dragon-tiger": duelPayout, "rush-bingo": undefined }[
      gameId
    ];
    endings.push([bet, pay ? pay(chips, outcome) : await readEnding(world, bet)]);
  }
  return endings;
}

const drawLotteries: Chore = {
  dueAt: ({ draws, now }) => draws.map(({ drawsAt }) => drawsAt).filter((moment) => moment > now),
  async run(world) {
    const { model } = world;
    const due = model.draws.filter(
      (draw) => draw.drawsAt <= model.now && !draw.numbers && !draw.isCancelled,
    );
    if (due.some(({ drawsAt }) => drawsAt === model.now))
      await world.site.runTimer("settle lottery draws");
    for (const draw of due.filter(({ gameId }) => gameId === "five-5m")) {
      const route = `GET /lgw/draws?gameId=${draw.gameId}&limit=5`;
      const { list } = await world.read<{ list: { issue: string; numbers: string[] }[] }>(
        "visitor",
        route,
      );
      settleDraw(model, draw, list.find(({ issue }) => issue === draw.issue)?.numbers[0] ?? "");
    }
  },
};

const endIdleRounds: Chore = {
  dueAt: ({ bets }) => bets.filter(isInPlay).map(({ moves }) => needed(moves).lastAt + DAY),
  async run(world) {
    const { model, site } = world;
    await site.runJob("end-idle-rounds");
    const idle = model.bets.filter(
      (bet) => isInPlay(bet) && needed(bet.moves).lastAt + DAY <= model.now,
    );
    await makeDefaultMoves(world, idle);
  },
};

export function isInPlay({ moves, status }: Bet): boolean {
  return moves !== undefined && status === "open";
}

export async function makeDefaultMoves(world: World, bets: Bet[]): Promise<void> {
  for (const bet of bets) {
    const isUntouched = bet.gameId === "mines" && bet.moves?.count === 0;
    endBets(world.model, [[bet, isUntouched ? "refund" : await readEnding(world, bet)]]);
  }
}

/** For a game whose payout is the luck of it. */
async function readEnding(world: World, { roundId }: Bet): Promise<Ending> {
  return pesos(
    (await world.read<{ payout: string }>("olga", `GET /admin/api/rounds/${roundId}`)).payout,
  );
}

const reviewPokerSeats: Chore = {
  dueAt: () => [],
  async run({ site, model }) {
    for (const gameId of new Set(model.seats.map((seat) => seat.gameId))) {
      await site.lookAtCardTable(gameId);
    }
    for (const seat of model.seats.filter((one) => mustStandUp(model, one))) standUp(model, seat);
  },
};

const payCommissions: Chore = {
  dueAt: () => [],
  async run({ site, model }) {
    await site.runJob("settle-commissions");
    settleCommissions(model);
  },
};

const CHORES = [
  expireDeposits,
  updateRewards,
  payTables,
  drawLotteries,
  endIdleRounds,
  reviewPokerSeats,
  payCommissions,
];

/** Moves the clock, and stops on the way wherever something falls due. */
export async function passTime(world: World, milliseconds: number): Promise<void> {
  const { model, site } = world;
  const end = model.now + milliseconds;
  while (model.now < end) {
    const moments = CHORES.map((chore) => Math.min(...chore.dueAt(model)));
    model.now = Math.min(end, ...moments);
    await site.setClock(model.now);
    await runChores(
      world,
      CHORES.filter((_, place) => moments[place] === model.now),
    );
  }
}

/** Passes at least the ten seconds in which a poker table is looked over, then runs every chore. */
export async function wait(world: World, milliseconds: number): Promise<void> {
  await passTime(world, Math.max(milliseconds, 10_000));
  await runChores(world, CHORES);
}

export async function waitForPoker(world: World): Promise<void> {
  await passTime(world, 10_000);
  await runChores(world, [reviewPokerSeats]);
}

export async function runChores(world: World, chores: Chore[]): Promise<void> {
  for (const chore of chores) {
    await chore.run(world);
    await world.site.rest();
  }
}
