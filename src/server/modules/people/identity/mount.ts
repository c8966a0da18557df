import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { forgetUnsentPhotos } from "./forget-unsent-photos.ts";
import { revokeExpiredIds } from "./revoke-expired.ts";
import { mountIdentityRoutes } from "./routes.ts";

export function mountIdentity(router: Router, platform: Platform): void {
  platform.jobs.schedule("forget-unsent-identity-photos", "17 3 * * *", () =>
    forgetUnsentPhotos(platform),
  );
  platform.jobs.schedule("revoke-expired-ids", "7 * * * *", () => revokeExpiredIds(platform));
  mountIdentityRoutes(router, platform);
}
