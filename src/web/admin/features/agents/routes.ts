import { FileSignature, Network, ReceiptText } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  {
    path: "/agents",
    permission: "agents.view",
    menu: { group: "Agents", label: "Agent tree", icon: Network },
    page: lazyPage(() => import("./tree-page.tsx"), "TreePage"),
  },
  {
    path: "/contracts",
    permission: "agents.view",
    menu: { group: "Agents", label: "Contracts", icon: FileSignature },
    page: lazyPage(() => import("./contracts-page.tsx"), "ContractsPage"),
  },
  {
    path: "/commissions",
    permission: "agents.view",
    menu: { group: "Agents", label: "Commissions", icon: ReceiptText },
    page: lazyPage(() => import("./statements-page.tsx"), "StatementsPage"),
  },
] satisfies AdminRoute[];
