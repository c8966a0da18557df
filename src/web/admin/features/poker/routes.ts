import { Club, HandCoins, Spade } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  {
    path: "/poker/tables",
    permission: "poker.view",
    menu: { group: "Games", label: "Poker tables", icon: Spade },
    page: lazyPage(() => import("./tables-page.tsx"), "TablesPage"),
  },
  {
    path: "/poker/hands",
    permission: "poker.view",
    menu: { group: "Games", label: "Poker hands", icon: Club },
    page: lazyPage(() => import("./hands-page.tsx"), "HandsPage"),
  },
  {
    path: "/poker/rake",
    permission: "reports.view",
    menu: { group: "Reports", label: "Poker rake", icon: HandCoins },
    page: lazyPage(() => import("./rake-page.tsx"), "RakePage"),
  },
] satisfies AdminRoute[];
