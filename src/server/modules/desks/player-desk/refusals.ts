import { defineRefusals } from "#platform/refusal";

export const refuse = defineRefusals({
  player_not_found: { status: 404, message: "There is no such player." },
  player_closed: { status: 409, message: "This account is closed." },
  too_many_tags: { status: 422, field: "tag", message: "A player can have {limit} tags." },
  adjustment_not_found: { status: 404, message: "There is no such adjustment." },
  adjustment_decided: { status: 409, message: "This adjustment was already {status}." },
  adjustment_own: { status: 403, message: "Someone else must approve your own adjustment." },
  adjustment_on_trial: { status: 422, message: "Trial credits cannot be adjusted." },
});
