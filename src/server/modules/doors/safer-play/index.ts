export { mountSaferPlay } from "./routes.ts";
export { startExclusion } from "./stop-playing.ts";
