import { Mail } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  {
    path: "/messages",
    permission: "content.view",
    menu: { group: "Site", label: "Inbox messages", icon: Mail },
    page: lazyPage(() => import("./messages-page.tsx"), "MessagesPage"),
  },
] satisfies AdminRoute[];
