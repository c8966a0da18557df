export { mountInbox } from "./routes.ts";
export { sendInboxMessage, sendStaffMessage, sendToMany } from "./store.ts";
