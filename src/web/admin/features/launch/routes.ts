import { Rocket } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  {
    path: "/launch",
    permission: "site.view",
    menu: { group: "Site", label: "Launch", icon: Rocket },
    page: lazyPage(() => import("./launch-page.tsx"), "LaunchPage"),
  },
] satisfies AdminRoute[];
