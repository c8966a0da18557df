import { ChartColumn, Download, FileSpreadsheet, Landmark, Scale } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  {
    path: "/reports",
    permission: "reports.view",
    menu: { group: "Reports", label: "Play", icon: ChartColumn },
    page: lazyPage(() => import("./play-page.tsx"), "PlayPage"),
  },
  {
    path: "/trial-balance",
    permission: "reports.view",
    menu: { group: "Reports", label: "Trial balance", icon: Scale },
    page: lazyPage(() => import("./trial-balance-page.tsx"), "TrialBalancePage"),
  },
  {
    path: "/statement",
    permission: "reports.view",
    menu: { group: "Reports", label: "Statement", icon: FileSpreadsheet },
    page: lazyPage(() => import("./statement-page.tsx"), "StatementPage"),
  },
  {
    path: "/withholding",
    permission: "reports.view",
    menu: { group: "Reports", label: "Tax withheld", icon: Landmark },
    page: lazyPage(() => import("./withholding-page.tsx"), "WithholdingPage"),
  },
  {
    path: "/exports",
    permission: "reports.view",
    menu: { group: "Reports", label: "Exports", icon: Download },
    page: lazyPage(() => import("./exports-page.tsx"), "ExportsPage"),
  },
] satisfies AdminRoute[];
