import * as contract from "#contract/lottery";
import { proveLotteryDraw } from "#contract/proofs";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { buyTicket } from "./buy-ticket.ts";
import { enterFrame, launchLottery, listRecentLotteries } from "./frames.ts";
import { gamesListerOf } from "./list-games.ts";
import { listDraws, proveDraw, readDrawBets } from "./read-draws.ts";
import { listTickets } from "./read-tickets.ts";

export function routeLottery(router: Router, platform: Platform): void {
  router.route(contract.listLotteryGames, ({ query }) =>
    gamesListerOf(platform)(query.prizeMode ?? query.prize_mode ?? ""),
  );
  router.route(contract.listDraws, ({ query }) => listDraws(platform, query));
  router.raw(contract.readDrawBets, ({ query }) => readDrawBets(platform, query));
  router.route(proveLotteryDraw, ({ query }) => proveDraw(platform, query));
  router.route(contract.placeOrder, ({ caller, body, retryKey }) =>
    buyTicket(platform, caller, body, retryKey),
  );
  router.route(contract.listTickets, ({ caller, query }) =>
    listTickets(platform, caller.id, query),
  );
  router.route(contract.listRecentLotteries, async ({ caller }) => ({
    gameIds: await listRecentLotteries(platform, caller.id),
  }));
  router.route(contract.launchLottery, ({ caller, body }) =>
    launchLottery(platform, caller.id, body),
  );
  router.route(contract.enterFrame, ({ caller, body }) =>
    enterFrame(platform, caller.id, body.token),
  );
}
