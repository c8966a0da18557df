export { mountContent } from "./routes.ts";
export { publishContent } from "./store.ts";
