export { mountRoundDesk } from "./admin-routes.ts";
