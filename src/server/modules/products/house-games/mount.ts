import { houseGames } from "#maths/games/house-games";
import { addListings, listingsOf } from "#modules/people/catalogue";
import { SECOND } from "#platform/clock";
import { column } from "#platform/database/sql";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { openJackpots } from "./jackpot.ts";
import { houseStudios } from "./registry.ts";
import { routeGames } from "./routes.ts";
import { tellJackpots } from "./show-jackpot.ts";
import { endIdleRounds, endRoundsOf, endWithdrawnRounds } from "./steps/end-left-rounds.ts";

const SWEEP_PAUSE = 2 * SECOND;
const JACKPOT_PAUSE = 5 * SECOND;

export async function mountHouseGames(router: Router, platform: Platform): Promise<void> {
  const { db, jobs, background, outbox } = platform;
  await addListings(db, houseStudios, listingsOf(houseGames));
  await openJackpots(db);
  jobs.schedule("end-idle-rounds", "*/5 * * * *", () => endIdleRounds(platform));
  background.repeat("end withdrawn rounds", SWEEP_PAUSE, () => endWithdrawnRounds(platform));
  background.repeat("tell jackpots", JACKPOT_PAUSE, () => tellJackpots(platform));
  outbox.consume("member.excluded", (tx, events) =>
    endRoundsOf(platform, tx, column(events, "memberId").map(BigInt)),
  );
  routeGames(router, platform);
}
