export { mountSettings } from "./admin-routes.ts";
