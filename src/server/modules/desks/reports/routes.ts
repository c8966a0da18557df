import * as winners from "#contract/winners";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { hasOptedOut, listWinners, setOptOut } from "./winner-board.ts";

export function mountWinnerBoard(router: Router, platform: Platform): void {
  const { db } = platform;

  router.route(winners.listWinners, async ({ caller }) => ({
    list: await listWinners(platform),
    optedOut: caller !== null && (await hasOptedOut(db, caller.id)),
  }));

  router.route(winners.setWinnerBoardOptOut, ({ caller, body }) =>
    setOptOut(db, caller.id, body.optedOut),
  );
}
