import { UserCog } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  {
    path: "/staff",
    permission: "staff.manage",
    menu: { group: "Administration", label: "Staff and roles", icon: UserCog },
    page: lazyPage(() => import("./staff-page.tsx"), "StaffPage"),
  },
] satisfies AdminRoute[];
