export { addBroadcast } from "./broadcasts.ts";
export { mountInbox } from "./mount.ts";
export { sendInboxMessage, sendStaffMessage } from "./store.ts";
