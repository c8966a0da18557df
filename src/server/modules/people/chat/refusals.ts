import { defineRefusals } from "#platform/refusal";

export const refuse = defineRefusals({
  chat_off: { status: 403, message: "Live chat is switched off on this site." },
  chat_not_found: { status: 404, message: "This player has not written to support." },
  chat_taken: { status: 409, message: "Someone else has just changed who has this conversation." },
  chat_has_news: { status: 409, message: "A new message has arrived. Read it before closing." },
  too_many_saved_replies: {
    status: 422,
    message: "There can be {limit} saved replies. Delete one first.",
  },
});
