import { Dices, Store } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  {
    path: "/games",
    permission: "catalog.view",
    menu: { group: "Site", label: "Games", icon: Dices },
    page: lazyPage(() => import("./games-page.tsx"), "GamesPage"),
  },
  {
    path: "/vendors",
    permission: "catalog.view",
    menu: { group: "Site", label: "Vendors", icon: Store },
    page: lazyPage(() => import("./vendors-page.tsx"), "VendorsPage"),
  },
] satisfies AdminRoute[];
