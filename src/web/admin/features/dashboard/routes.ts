import { LayoutDashboard } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  {
    path: "/dashboard",
    permission: "dashboard.view",
    menu: { group: "Overview", label: "Dashboard", icon: LayoutDashboard },
    page: lazyPage(() => import("./dashboard-page.tsx"), "DashboardPage"),
  },
] satisfies AdminRoute[];
