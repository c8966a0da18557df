export { mountLaunch } from "./routes.ts";
