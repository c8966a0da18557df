export { writeToSupport } from "./post-message.ts";
export { mountChat } from "./routes.ts";
export { addSavedReply } from "./saved-replies.ts";
