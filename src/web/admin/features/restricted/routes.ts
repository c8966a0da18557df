import { UserX } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  {
    path: "/restricted",
    permission: "compliance.restricted",
    menu: { group: "Compliance", label: "Screening", icon: UserX },
    page: lazyPage(() => import("./restricted-page.tsx"), "RestrictedPage"),
  },
] satisfies AdminRoute[];
