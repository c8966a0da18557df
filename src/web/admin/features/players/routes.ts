import { HandCoins, Import, Users } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  {
    path: "/players",
    permission: "players.view",
    menu: { group: "Players", label: "Players", icon: Users },
    page: lazyPage(() => import("./players-page.tsx"), "PlayersPage"),
  },
  {
    path: "/players/:id",
    permission: "players.view",
    page: lazyPage(() => import("./player-page.tsx"), "PlayerPage"),
  },
  {
    path: "/adjustments",
    permission: "players.view",
    menu: { group: "Players", label: "Adjustments", icon: HandCoins },
    page: lazyPage(() => import("./adjustments-page.tsx"), "AdjustmentsPage"),
  },
  {
    path: "/imports",
    permission: "players.import",
    menu: { group: "Players", label: "Import", icon: Import },
    page: lazyPage(() => import("./imports/imports-page.tsx"), "ImportsPage"),
  },
] satisfies AdminRoute[];
