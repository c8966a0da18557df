export { postMessage, writeToSupport } from "./post-message.ts";
export { mountChat } from "./routes.ts";
