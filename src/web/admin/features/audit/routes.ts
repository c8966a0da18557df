import { ScrollText } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  {
    path: "/audit",
    permission: "audit.view",
    menu: { group: "Administration", label: "Audit log", icon: ScrollText },
    page: lazyPage(() => import("./audit-page.tsx"), "AuditPage"),
  },
] satisfies AdminRoute[];
