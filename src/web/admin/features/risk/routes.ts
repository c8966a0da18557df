import { Radar } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  {
    path: "/risk",
    permission: "compliance.risk",
    menu: { group: "Compliance", label: "Risk queue", icon: Radar },
    page: lazyPage(() => import("./queue-page.tsx"), "QueuePage"),
  },
  {
    path: "/risk/:id",
    permission: "compliance.risk",
    page: lazyPage(() => import("./item-page.tsx"), "ItemPage"),
  },
] satisfies AdminRoute[];
