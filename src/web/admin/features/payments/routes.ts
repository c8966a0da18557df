import {
  ArrowDownToLine,
  ArrowUpFromLine,
  Banknote,
  CreditCard,
  GitCompareArrows,
  Landmark,
  Ticket,
} from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

const permission = "payments.view";
const group = "Payments";

export default [
  {
    path: "/deposits",
    permission,
    menu: { group, label: "Deposits", icon: ArrowDownToLine },
    page: lazyPage(() => import("./deposits-page.tsx"), "DepositsPage"),
  },
  {
    path: "/withdrawals",
    permission,
    menu: { group, label: "Withdrawals", icon: ArrowUpFromLine },
    page: lazyPage(() => import("./withdrawals-page.tsx"), "WithdrawalsPage"),
  },
  {
    path: "/bank-statements",
    permission,
    menu: { group, label: "Bank statements", icon: Landmark },
    page: lazyPage(() => import("./statements/statements-page.tsx"), "StatementsPage"),
  },
  {
    path: "/reconciliation",
    permission,
    menu: { group, label: "Reconciliation", icon: GitCompareArrows },
    page: lazyPage(() => import("./reconciliation-page.tsx"), "ReconciliationPage"),
  },
  {
    path: "/payment-methods",
    permission,
    menu: { group, label: "Methods", icon: CreditCard },
    page: lazyPage(() => import("./methods-page.tsx"), "MethodsPage"),
  },
  {
    path: "/vouchers",
    permission,
    menu: { group, label: "Vouchers", icon: Ticket },
    page: lazyPage(() => import("./vouchers-page.tsx"), "VouchersPage"),
  },
  {
    path: "/reports/payments",
    permission,
    menu: { group: "Reports", label: "Payments", icon: Banknote },
    page: lazyPage(() => import("./report-page.tsx"), "PaymentsReportPage"),
  },
] satisfies AdminRoute[];
