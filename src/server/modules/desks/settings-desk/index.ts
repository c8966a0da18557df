export { mountSettingsDesk } from "./admin-routes.ts";
