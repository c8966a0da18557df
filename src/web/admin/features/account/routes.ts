import { type AdminRoute, lazyPage } from "../../ui/admin-route.ts";

export default [
  { path: "/account", page: lazyPage(() => import("./account-page.tsx"), "AccountPage") },
] satisfies AdminRoute[];
