import * as winners from "#contract/winners";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { rollUpDailyPlay } from "./daily-play.ts";
import { hasOptedOut, listWinners, rollUpBestWins, setOptOut } from "./winner-board.ts";

export function mountReports(router: Router, platform: Platform): void {
  const { db, outbox, config } = platform;

  outbox.consume("rounds.settled", async (tx, batches) => {
    const roundIds = batches.flatMap((batch) => batch.roundIds);
    await rollUpDailyPlay(tx, roundIds, config.timeZone);
    await rollUpBestWins(tx, roundIds, config.timeZone);
  });

  router.route(winners.listWinners, async ({ caller }) => ({
    list: await listWinners(platform),
    optedOut: caller !== null && (await hasOptedOut(db, caller.id)),
  }));

  router.route(winners.setWinnerBoardOptOut, ({ caller, body }) =>
    setOptOut(db, caller.id, body.optedOut),
  );
}
