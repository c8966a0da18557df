import { defineRefusals } from "#platform/refusal";

export const refuse = defineRefusals({
  player_closed: { status: 409, message: "This account is closed." },
  too_many_tags: { status: 422, field: "tag", message: "A player can have {limit} tags." },
});
