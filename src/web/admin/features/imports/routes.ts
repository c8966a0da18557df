import { Import } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  {
    path: "/imports",
    permission: "players.import",
    menu: { group: "Players", label: "Import", icon: Import },
    page: lazyPage(() => import("./imports-page.tsx"), "ImportsPage"),
  },
] satisfies AdminRoute[];
