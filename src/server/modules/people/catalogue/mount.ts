import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { mountCatalogEditing } from "./admin-routes.ts";
import { mountBrowsing, mountFavourites, mountRecentGames } from "./routes.ts";

export function mountCatalog(router: Router, platform: Platform): void {
  mountBrowsing(router, platform);
  mountRecentGames(router, platform);
  mountFavourites(router, platform);
  mountCatalogEditing(router, platform);
}
