import { HeartHandshake } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  {
    path: "/harm",
    permission: "compliance.harm",
    menu: { group: "Compliance", label: "Signs of harm", icon: HeartHandshake },
    page: lazyPage(() => import("./flags-page.tsx"), "FlagsPage"),
  },
  {
    path: "/harm/:id",
    permission: "compliance.harm",
    page: lazyPage(() => import("./flag-page.tsx"), "FlagPage"),
  },
] satisfies AdminRoute[];
