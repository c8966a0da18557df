export { mountChat } from "./mount.ts";
export { writeToSupport } from "./post-message.ts";
export { addSavedReply } from "./saved-replies.ts";
