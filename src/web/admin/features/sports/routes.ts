import { Rss, Trophy } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  {
    path: "/sports",
    permission: "sports.view",
    menu: { group: "Games", label: "Sportsbook", icon: Trophy },
    page: lazyPage(() => import("./fixtures-page.tsx"), "FixturesPage"),
  },
  {
    path: "/odds-feed",
    permission: "sports.view",
    menu: { group: "Games", label: "Odds feed", icon: Rss },
    page: lazyPage(() => import("./feed-page.tsx"), "FeedPage"),
  },
  {
    path: "/sports/:id",
    permission: "sports.view",
    page: lazyPage(() => import("./fixture-page.tsx"), "FixturePage"),
  },
] satisfies AdminRoute[];
