import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { mountContentEditing, mountLanguageEditing } from "./admin-routes.ts";
import { watchLanguages } from "./published-languages.ts";
import { mountContentRoutes } from "./routes.ts";

export async function mountContent(router: Router, platform: Platform): Promise<void> {
  await watchLanguages(platform);
  mountContentEditing(router, platform);
  mountLanguageEditing(router, platform);
  mountContentRoutes(router, platform);
}
