import { Award, Gift } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  {
    path: "/promotions",
    permission: "promotions.view",
    menu: { group: "Marketing", label: "Promotions", icon: Gift },
    page: lazyPage(() => import("./promotions-page.tsx"), "PromotionsPage"),
  },
  {
    path: "/rewards",
    permission: "promotions.view",
    menu: { group: "Marketing", label: "Rewards", icon: Award },
    page: lazyPage(() => import("./rewards-page.tsx"), "RewardsPage"),
  },
] satisfies AdminRoute[];
