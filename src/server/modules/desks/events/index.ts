export { mountEvents } from "./mount.ts";
export { saveWebhook } from "./webhooks/edit-webhook.ts";
export type { Receivers } from "./webhooks/store.ts";
