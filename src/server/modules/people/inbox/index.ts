export { addBroadcast } from "./broadcasts.ts";
export { mountInbox } from "./mount.ts";
export { sendInboxMessage } from "./store.ts";
