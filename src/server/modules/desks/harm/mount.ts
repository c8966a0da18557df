import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { flagPlayers } from "./flag-players.ts";
import { forgetOldNights, noteNightPlay } from "./night-play.ts";
import { routeHarm } from "./routes.ts";

export function mountHarm(router: Router, platform: Platform): void {
  const { outbox, jobs } = platform;
  outbox.consume("play.counted", (tx, play) => noteNightPlay(platform, tx, play));
  jobs.schedule("find-signs-of-harm", "7-59/15 * * * *", async () => {
    await outbox.drain();
    await flagPlayers(platform);
    await forgetOldNights(platform);
  });
  routeHarm(router, platform);
}
