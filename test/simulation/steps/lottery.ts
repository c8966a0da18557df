import { endBets } from "../model/bets.ts";
import type { Caller } from "../model/model.ts";
import { pesos, sum } from "../model/money.ts";
import { type Draw, settleDraw } from "../model/results.ts";
import { approves } from "../model/second-person.ts";
import { passTime } from "../pass-time.ts";
import { madeAt, needed, reason, stepKind } from "../step.ts";
import { listed, type World } from "../world.ts";
import { chooseStake, placeBet } from "./place-bet.ts";

const PLAY_OF_PICK = { big: "size", small: "size", odd: "parity", "7": "position5" };

interface Listing {
  gameId: string;
  issue: string;
  drawsAt: string;
  plays: { play: string; odds: string }[];
}

async function findDrawOnSale(world: World, gameId: Draw["gameId"]) {
  const { model, site, step } = world;
  await site.runTimer("open lottery draws");
  const { games } = await world.read<{ games: Listing[] }>("visitor", "GET /lgw/games");
  const { issue, drawsAt, plays } = listed(
    "lotteries",
    games.find((game) => game.gameId === gameId),
  );
  const known = model.draws.find((draw) => draw.gameId === gameId && draw.issue === issue);
  if (known) return { draw: known, plays };

  await site.luck.ofDraw(gameId, issue, step);
  const draw: Draw = {
    step,
    gameId,
    issue,
    drawsAt: Date.parse(drawsAt),
    isCancelled: false,
    tickets: [],
  };
  model.draws.push(draw);
  return { draw, plays };
}

export const buyTicket = stepKind({
  weight: 9,
  choose(dice, model) {
    const { member, stake } = chooseStake(dice, model);
    return {
      member,
      stake: pesos(stake) < pesos(1) || pesos(stake) > pesos(2_000) ? "10" : stake,
      gameId: dice.pick(["five-5m", "five-daily", "five-daily"]),
      picks: dice.pick([["big"], ["small"], ["big", "small"], ["odd", "7"]]),
    };
  },
  async take(world, { member, stake, gameId, picks }) {
    const { draw, plays } = await findDrawOnSale(world, gameId);
    const lines = picks.map((pick) => {
      const { odds } = listed(
        "plays",
        plays.find(({ play }) => play === PLAY_OF_PICK[pick]),
      );
      return { pick, stake: pesos(stake), odds: pesos(odds) / pesos("0.01") };
    });
    const order = {
      member: world.member(member),
      gameId,
      stake: sum(lines, (line) => line.stake),
      sharedRound: draw.issue,
    };
    const body = {
      gameId,
      issue: draw.issue,
      lines: picks.map((pick) => ({ play: PLAY_OF_PICK[pick], pick, stake })),
    };
    const { bet } = await placeBet(world, order, "POST /lgw/orders", body);
    draw.tickets.push({ bet, lines });
  },
});

function isSold({ tickets }: Draw): boolean {
  return tickets.length > 0;
}

async function findAtDesk(world: World, { gameId, issue, tickets }: Draw) {
  needed(tickets[0]);
  const route = `GET /admin/api/lottery/draws?show=sold&gameId=${gameId}&limit=100`;
  const { list } = await world.read<{ list: { id: string; issue: string; version: number }[] }>(
    "olga",
    route,
  );
  const { id, version } = listed(
    "draws",
    list.find((draw) => draw.issue === issue),
  );
  return { path: `/admin/api/lottery/draws/${id}`, version };
}

/** A first result, or a correction. */
export const enterNumbers = stepKind({
  weight: 8,
  choose(dice, { draws }) {
    const { step } = dice.mostly(draws.filter(isSold), ({ gameId }) => gameId === "five-daily");
    return {
      draw: step,
      numbers: `1234${dice.pick([2, 3, 7, 8])}`,
      confirmer: dice.pick(["otto", "otto", "otto", "olga"]),
    };
  },
  async take(world, { numbers, confirmer, ...choices }) {
    const draw = madeAt(world.model.draws, choices.draw);
    await passTime(world, draw.drawsAt - world.model.now);
    const { path, version } = await findAtDesk(world, draw);
    await world.ask(
      "olga",
      `POST ${path}/result`,
      { numbers, reason, version },
      {
        draw_not_official: draw.gameId !== "five-daily",
        draw_move_refused: draw.isCancelled,
        result_unchanged: draw.numbers === numbers,
      },
    );
    draw.firstApprover = undefined;
    await world.ask(
      confirmer,
      `POST ${path}/confirm`,
      { version: version + 1 },
      {
        result_needs_second_person: confirmer === "olga",
      },
    );
    await world.site.runTimer("settle lottery draws");
    settleDraw(world.model, draw, numbers);
  },
});

async function cancelAgain(world: World, staff: Caller, draw: Draw) {
  const { path, version } = await findAtDesk(world, draw);
  await world.ask(staff, `POST ${path}/cancel`, { reason, version }, { draw_move_refused: true });
}

export const cancelDraw = stepKind({
  weight: 7,
  choose: (dice, { draws }) => ({
    draw: dice.mostly(draws.filter(isSold), ({ numbers, isCancelled }) => !numbers && !isCancelled)
      .step,
    staff: dice.staff(),
  }),
  async take(world, { staff, ...choices }) {
    const draw = madeAt(world.model.draws, choices.draw);
    const { path, version } = await findAtDesk(world, draw);
    await world.ask(
      staff,
      `POST ${path}/cancel`,
      { reason, version },
      {
        draw_move_refused: draw.isCancelled || draw.numbers !== undefined,
        draw_is_decided: draw.gameId === "five-5m" && world.model.now >= draw.drawsAt - 2_000,
        needs_second_person: draw.firstApprover === staff,
      },
    );
    draw.isCancelled = approves(
      world.model,
      draw,
      staff,
      sum(draw.tickets, ({ bet }) => bet.stake),
    );
    if (!draw.isCancelled) return;
    await world.site.runTimer("settle lottery draws");
    endBets(
      world.model,
      draw.tickets.map(({ bet }) => [bet, "refund"]),
    );
    if (world.step % 2 === 0) await cancelAgain(world, staff, draw);
  },
});
