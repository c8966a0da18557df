import { UserX } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  {
    path: "/restricted",
    permission: "compliance.restricted",
    menu: { group: "Compliance", label: "Restricted persons", icon: UserX },
    page: lazyPage(() => import("./restricted-page.tsx"), "RestrictedPage"),
  },
] satisfies AdminRoute[];
