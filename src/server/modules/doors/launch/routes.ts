import * as contract from "#contract/launch";
import { siteUrlOf } from "#platform/http/call";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { launchGame } from "./launch-game.ts";

export function mountLaunch(router: Router, platform: Platform): void {
  router.route(contract.launchGame, ({ caller, query, request }) =>
    launchGame(platform, query.gameId, {
      bettor: { memberId: caller.id, sessionId: caller.sessionId },
      siteUrl: siteUrlOf(platform.config, request),
      language: query.language,
    }),
  );
}
