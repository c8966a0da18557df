import { Cable, Dices, Target, Undo2 } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  {
    path: "/rounds",
    permission: "rounds.view",
    menu: { group: "Games", label: "Rounds", icon: Dices },
    page: lazyPage(() => import("./rounds-page.tsx"), "RoundsPage"),
  },
  {
    path: "/rounds/:id",
    permission: "rounds.view",
    page: lazyPage(() => import("./round-page.tsx"), "RoundPage"),
  },
  {
    path: "/voids",
    permission: "rounds.view",
    menu: { group: "Games", label: "Voids", icon: Undo2 },
    page: lazyPage(() => import("./voids-page.tsx"), "VoidsPage"),
  },
  {
    path: "/returns",
    permission: "reports.view",
    menu: { group: "Games", label: "Returns and jackpot", icon: Target },
    page: lazyPage(() => import("./returns-page.tsx"), "ReturnsPage"),
  },
  {
    path: "/aggregators",
    permission: "catalog.view",
    menu: { group: "Games", label: "Aggregators", icon: Cable },
    page: lazyPage(() => import("./aggregators-page.tsx"), "AggregatorsPage"),
  },
] satisfies AdminRoute[];
