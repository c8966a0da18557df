import { defineRefusals } from "#platform/refusal";

export const refuse = defineRefusals({
  promotion_unavailable: { status: 404, message: "This promotion is not on offer." },
  promo_code_unknown: {
    status: 404,
    field: "code",
    message: "This code is not valid, or has ended.",
  },
  promotion_changed: {
    status: 409,
    message: "The terms have just changed. Please read them again.",
  },
  promotion_not_for_you: {
    status: 403,
    message: "Your account does not meet this promotion's conditions.",
  },
  promotion_under_way: { status: 409, message: "You are in this promotion already." },
  promotion_used_up: { status: 409, message: "You have had this promotion as often as it allows." },
  cashback_given_up: {
    status: 409,
    message: "You gave up this cashback period. You can join again once its days are over.",
  },
  checked_in_today: { status: 409, message: "You have checked in today. Come back tomorrow." },
  too_many_rewards: {
    status: 409,
    message: "You can hold {limit} rewards at once. Claim or give up one first.",
  },
  comment_too_long: {
    status: 422,
    field: "comment",
    message: "A comment has at most {limit} characters.",
  },
  comment_missing: { status: 422, field: "comment", message: "Tell us why you are applying." },
  term_impossible: { status: 422, message: "{term}: {problem}." },
  promo_code_taken: { status: 409, field: "code", message: "Another promotion has this code." },
  too_many_promotions: {
    status: 409,
    message: "At most {limit} promotions can be enabled at once.",
  },
  deposit_offer_chosen: {
    status: 409,
    message: "You have chosen {title} for your first deposit, which earns one offer.",
  },
});
