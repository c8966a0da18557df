import { FolderSearch, Siren } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  {
    path: "/alerts",
    permission: "compliance.alerts",
    menu: { group: "Compliance", label: "Alerts", icon: Siren },
    page: lazyPage(() => import("./alerts-page.tsx"), "AlertsPage"),
  },
  {
    path: "/alerts/:id",
    permission: "compliance.alerts",
    page: lazyPage(() => import("./alert-page.tsx"), "AlertPage"),
  },
  {
    path: "/compliance-cases",
    permission: "compliance.cases",
    menu: { group: "Compliance", label: "Case files", icon: FolderSearch },
    page: lazyPage(() => import("./cases-page.tsx"), "CasesPage"),
  },
  {
    path: "/compliance-cases/:id",
    permission: "compliance.cases",
    page: lazyPage(() => import("./case-page.tsx"), "CasePage"),
  },
] satisfies AdminRoute[];
