import { Megaphone } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  {
    path: "/content",
    permission: "content.view",
    menu: { group: "Site", label: "Content", icon: Megaphone },
    page: lazyPage(() => import("./content-page.tsx"), "ContentPage"),
  },
] satisfies AdminRoute[];
