import { KeyRound, Webhook } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  {
    path: "/keys",
    permission: "integrations.view",
    menu: { group: "Administration", label: "API keys", icon: KeyRound },
    page: lazyPage(() => import("./keys-page.tsx"), "KeysPage"),
  },
  {
    path: "/webhooks",
    permission: "integrations.view",
    menu: { group: "Administration", label: "Webhooks", icon: Webhook },
    page: lazyPage(() => import("./webhooks-page.tsx"), "WebhooksPage"),
  },
] satisfies AdminRoute[];
