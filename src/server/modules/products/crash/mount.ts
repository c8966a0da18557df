import { crash } from "#maths/games/crash/definition";
import { scheduleForgetting } from "#modules/betting/wagers";
import { addListings, listingsOf } from "#modules/people/catalogue";
import { SECOND } from "#platform/clock";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { flyRounds } from "./fly-round.ts";
import { payCrashedRounds } from "./pay-round.ts";
import { routeCrash } from "./routes.ts";
import { deleteUnplayedRounds } from "./store.ts";

/** The house studios must be in the catalogue already. */
export async function mountCrash(router: Router, platform: Platform): Promise<void> {
  await addListings(platform.db, [], listingsOf({ crash }));
  // Apart, or a long payout would look like an outage to the next flight.
  platform.background.repeat("fly crash rounds", SECOND / 2, () => flyRounds(platform));
  platform.background.repeat("pay crash rounds", SECOND / 2, () => payCrashedRounds(platform));
  scheduleForgetting(platform, "crash-rounds", deleteUnplayedRounds);
  routeCrash(router, platform);
}
