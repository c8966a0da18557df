import * as contract from "#contract/launch";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { launchGame } from "./launch-game.ts";

export function mountLaunch(router: Router, platform: Platform): void {
  router.route(contract.launchGame, ({ caller, query }) =>
    launchGame(platform, caller.id, query.gameId),
  );
}
