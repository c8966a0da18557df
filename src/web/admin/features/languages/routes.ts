import { Languages } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  {
    path: "/languages",
    permission: "site.view",
    menu: { group: "Site", label: "Languages", icon: Languages },
    page: lazyPage(() => import("./languages-page.tsx"), "LanguagesPage"),
  },
] satisfies AdminRoute[];
