import { IdCard } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  {
    path: "/identity",
    permission: "compliance.identity",
    menu: { group: "Compliance", label: "Identity checks", icon: IdCard },
    page: lazyPage(() => import("./checks-page.tsx"), "ChecksPage"),
  },
  {
    path: "/identity/:id",
    permission: "compliance.identity",
    page: lazyPage(() => import("./check-page.tsx"), "CheckPage"),
  },
] satisfies AdminRoute[];
