import { defineRefusals } from "#platform/refusal";

export const refuse = defineRefusals({
  no_such_round: { status: 404, message: "There is no such round." },
  round_already_undone: { status: 409, message: "This round is already refunded or reversed." },
  round_not_open_at_vendor: { status: 409, message: "This is not a vendor's open bet." },
  round_in_play: {
    status: 409,
    message:
      "This round is still being played. It ends by its default move after 24 idle hours, and can be voided then.",
  },
  round_won_jackpot: {
    status: 409,
    message:
      "This round won the jackpot, and the pool has started again. Adjust the player's balance instead.",
  },
  round_is_ticket: {
    status: 409,
    message: "A ticket follows its draw. Cancel or correct the draw under Lottery, Draws.",
  },
  round_is_sports_bet: {
    status: 409,
    message: "A sports bet follows its matches. Void or correct the match under Sportsbook.",
  },
  round_is_shared: {
    status: 409,
    message:
      "This bet follows a round that other players share, so it cannot be voided alone. Once it has settled, adjust the player's balance instead.",
  },
});
