import { randomUUID } from "node:crypto";
import { completeDueDraws } from "#modules/products/lottery";

export async function gameOf(site, gameId: string, query = "") {
  const { games } = await site.visitor.value(`GET /lgw/games${query}`);
  return games.find((game) => game.gameId === gameId);
}

/** Each line is `[play, pick, stake]`. */
export function order(player, { gameId, issue }, lines: string[][], key: string = randomUUID()) {
  const body = {
    gameId,
    issue,
    lines: lines.map(([play, pick, stake]) => ({ play, pick, stake })),
  };
  return player.call("POST /lgw/orders", body, { "idempotency-key": key });
}

export async function reachDraw(site, { drawsAt }) {
  site.clock.set(drawsAt);
  await completeDueDraws(site.platform);
}

export async function ticketsOf(player) {
  return (await player.value("GET /lgw/orders")).list;
}

export async function changeRules(staff, gameId: string, changes: object) {
  const games = await staff.value("GET /admin/api/lottery/games");
  const rules = games.find((game) => game.gameId === gameId);
  return staff.call("PUT /admin/api/lottery/games", { ...rules, ...changes });
}

export async function drawOf(staff, { gameId, issue }) {
  const { list } = await staff.value(`GET /admin/api/lottery/draws?show=all&gameId=${gameId}`);
  return list.find((draw) => draw.issue === issue);
}

export async function decide(staff, game, action: string, body = {}) {
  const { id, version } = await drawOf(staff, game);
  const route = `POST /admin/api/lottery/draws/${id}/${action}`;
  return staff.call(route, { reason: "From the official bulletin", version, ...body });
}
