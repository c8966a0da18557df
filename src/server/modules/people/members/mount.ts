import { SECOND } from "#platform/clock";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { mountAccountRoutes } from "./account-routes.ts";
import { deleteLapsedBars } from "./barred-details.ts";
import { guardMemberRoutes } from "./guards.ts";
import { mountLiveUpdates } from "./live-routes.ts";
import { deleteFailedAttempts } from "./login-attempts.ts";
import { wrapOldHashes } from "./old-passwords/old-passwords.ts";
import { mountProfileRoutes } from "./profile-routes.ts";
import { mountSessionRoutes } from "./routes.ts";
import { mountSecurityRoutes } from "./security-routes.ts";
import { deleteLapsedSessions } from "./sessions.ts";
import { deleteOldLoginFailures } from "./throttle-login.ts";

export function mountMembers(router: Router, platform: Platform): void {
  guardMemberRoutes(router, platform);
  mountLiveUpdates(router, platform);
  mountAccountRoutes(router, platform);
  mountProfileRoutes(router, platform);
  mountSecurityRoutes(router, platform);
  platform.jobs.schedule("forget-login-failures", "17 4 * * *", async () => {
    await deleteOldLoginFailures(platform);
    await deleteFailedAttempts(platform);
  });
  platform.jobs.schedule("forget-lapsed-bars", "27 4 * * *", () => deleteLapsedBars(platform));
  platform.jobs.schedule("forget-lapsed-sessions", "32 4 * * *", () =>
    deleteLapsedSessions(platform),
  );
  platform.background.repeat("wrap old hashes", 2 * SECOND, () => wrapOldHashes(platform));

  mountSessionRoutes(router, platform);
}
