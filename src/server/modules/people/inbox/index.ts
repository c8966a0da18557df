export { addBroadcast } from "./broadcasts.ts";
export { mountInbox } from "./routes.ts";
export { sendInboxMessage } from "./store.ts";
