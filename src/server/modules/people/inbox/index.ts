export { mountInbox } from "./routes.ts";
export { deleteCopies, sendInboxMessage, sendStaffMessage, sendToMany } from "./store.ts";
