import "./centre/game-centre.module.css";
import "#player/ui/tabs.module.css";
import { msg } from "@lingui/core/macro";
import { type Feature, lazyPart, type PageRoute } from "#player/ui/feature.tsx";
import { categoryPaths } from "./categories.ts";
import { Lobby } from "./home/lobby.tsx";
import { hotGamesQuery, vendorsQuery } from "./use-catalog.ts";

const gameCentre = {
  title: msg`Game centre`,
  chrome: "header",
  page: lazyPart(() => import("./centre/game-centre-page.tsx"), "GameCentrePage"),
} satisfies Partial<PageRoute>;

export default {
  routes: [
    {
      ...gameCentre,
      paths: Object.values(categoryPaths),
      prefetch: async (...request) =>
        (await import("./centre/use-game-list.ts")).prefetchGameList(...request),
    },
    { ...gameCentre, paths: ["/m/gameList", "/m/game", "/m/gameCenter", "/m/slotsCenter"] },
  ],
  slots: { "home-lobby": Lobby },
  prefetchHome: (queryClient) =>
    Promise.all([
      queryClient.prefetchQuery(vendorsQuery),
      queryClient.prefetchQuery(hotGamesQuery()),
    ]),
} satisfies Feature;
