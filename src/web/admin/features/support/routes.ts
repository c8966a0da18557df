import { LifeBuoy, MessageSquareHeart, MessagesSquare } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

const permission = "support.view";
const casePage = lazyPage(() => import("./case-page.tsx"), "CasePage");

export default [
  {
    path: "/chats",
    permission,
    menu: { group: "Support", label: "Live chat", icon: MessagesSquare },
    page: lazyPage(() => import("./chats-page.tsx"), "ChatsPage"),
  },
  {
    path: "/cases",
    permission,
    menu: { group: "Support", label: "Cases", icon: LifeBuoy },
    page: lazyPage(() => import("./cases-page.tsx"), "CasesPage"),
  },
  {
    path: "/feedback",
    permission,
    menu: { group: "Support", label: "Feedback", icon: MessageSquareHeart },
    page: lazyPage(() => import("./cases-page.tsx"), "FeedbackPage"),
  },
  { path: "/cases/:caseNumber", permission, page: casePage },
  { path: "/feedback/:caseNumber", permission, page: casePage },
] satisfies AdminRoute[];
