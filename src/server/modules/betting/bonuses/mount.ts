import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { forgetUnusedPictures } from "./application-pictures.ts";
import { changeRewards, endOffers } from "./change-rewards.ts";
import { followPlay } from "./follow-play.ts";
import { mountRewardRoutes } from "./routes.ts";
import { updateDueRewards } from "./update-due-rewards.ts";

export function mountBonuses(router: Router, platform: Platform): void {
  const { outbox, jobs } = platform;
  outbox.consume("play.counted", (tx, play) => followPlay(platform, tx, play));
  outbox.consume("member.excluded", (tx, events) =>
    changeRewards(platform, tx, events, endOffers("on_break")),
  );
  outbox.consume("member.flagged", (tx, events) =>
    changeRewards(platform, tx, events, endOffers("paused")),
  );
  jobs.schedule("update-rewards", "* * * * *", async () => {
    // A cashback period must have its last bets before it ends.
    await outbox.drain();
    await updateDueRewards(platform);
    await forgetUnusedPictures(platform);
  });
  mountRewardRoutes(router, platform);
}
