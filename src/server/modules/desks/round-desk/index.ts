export { mountRounds } from "./admin-routes.ts";
