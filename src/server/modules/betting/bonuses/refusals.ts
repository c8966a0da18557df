import { defineRefusals } from "#platform/refusal";

export const REWARD_CENTRE = { link: "/m/rewardCenter" };

export const refuse = defineRefusals({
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
  stake_above_bonus_limit: {
    status: 422,
    field: "stake",
    message:
      "While your bonus runs, a stake is at most {limit}. You can give the bonus up at any time.",
  },
});
