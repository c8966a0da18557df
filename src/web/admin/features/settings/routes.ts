import { Settings } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  {
    path: "/settings",
    permission: "site.view",
    menu: { group: "Site", label: "Settings", icon: Settings },
    page: lazyPage(() => import("./settings-page.tsx"), "SettingsPage"),
  },
] satisfies AdminRoute[];
