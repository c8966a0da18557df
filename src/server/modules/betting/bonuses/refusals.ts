import { defineRefusals } from "#platform/refusal";

export const REWARD_CENTRE = { link: "/m/rewardCenter" };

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
  promotion_on_break: { status: 403, message: "Promotions are off while you are taking a break." },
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
  application_picture_type: {
    status: 415,
    field: "file",
    message: "This file is not a PNG or JPG picture, whatever its name says.",
  },
  application_picture_lost: {
    status: 422,
    field: "pictureIds",
    message: "A picture is no longer here. Please add it again.",
  },
  reward_not_found: { status: 404, message: "This reward has ended, or does not exist." },
  reward_not_ready: { status: 409, message: "This reward cannot be claimed yet." },
  reward_has_open_bets: {
    status: 409,
    message: "Bonus money is still on an open bet. Claim once it has settled.",
  },
  reward_decided: { status: 409, message: "This has been decided already." },
  rebate_too_small: { status: 409, message: "There is no rebate to claim yet." },
  referrals_off: { status: 403, message: "Inviting friends is not available on this account." },
  stake_above_bonus_limit: {
    status: 422,
    field: "stake",
    message:
      "While your bonus runs, a stake is at most {limit}. You can give the bonus up at any time.",
  },
  term_impossible: { status: 422, message: "{term}: {problem}." },
  promo_code_taken: { status: 409, field: "code", message: "Another promotion has this code." },
  too_many_promotions: {
    status: 409,
    message: "At most {limit} promotions can be enabled at once.",
  },
});
