import { CalendarClock, Percent, Ticket } from "lucide-react";
import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  {
    path: "/lottery/draws",
    permission: "lottery.view",
    menu: { group: "Lottery", label: "Draws", icon: Ticket },
    page: lazyPage(() => import("./draws-page.tsx"), "DrawsPage"),
  },
  {
    path: "/lottery/schedules",
    permission: "lottery.view",
    menu: { group: "Lottery", label: "Schedules and limits", icon: CalendarClock },
    page: lazyPage(() => import("./schedules-page.tsx"), "SchedulesPage"),
  },
  {
    path: "/lottery/prices",
    permission: "lottery.view",
    menu: { group: "Lottery", label: "Prices", icon: Percent },
    page: lazyPage(() => import("./prices-page.tsx"), "PricesPage"),
  },
] satisfies AdminRoute[];
