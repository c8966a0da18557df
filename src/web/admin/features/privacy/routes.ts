import { FileLock } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  {
    path: "/privacy",
    permission: "compliance.privacy",
    menu: { group: "Compliance", label: "Privacy requests", icon: FileLock },
    page: lazyPage(() => import("./requests-page.tsx"), "RequestsPage"),
  },
] satisfies AdminRoute[];
