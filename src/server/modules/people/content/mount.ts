import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { mountContentEditing, mountLanguageEditing } from "./admin-routes.ts";
import { mountContentRoutes } from "./routes.ts";

export function mountContent(router: Router, platform: Platform): void {
  mountContentEditing(router, platform);
  mountLanguageEditing(router, platform);
  mountContentRoutes(router, platform);
}
