import { defineRefusals, type Refusal } from "#platform/refusal";

export const refuse = defineRefusals({
  player_not_found: { status: 404, message: "There is no such player." },
  adjustment_not_found: { status: 404, message: "There is no such adjustment." },
  adjustment_decided: { status: 409, message: "This adjustment was already {status}." },
  adjustment_own: { status: 403, message: "Someone else must approve your own adjustment." },
  adjustment_on_trial: { status: 422, message: "Trial credits cannot be adjusted." },
  void_not_found: { status: 404, message: "There is no such void." },
  void_decided: { status: 409, message: "This void was already confirmed or discarded." },
  no_such_round: { status: 404, message: "There is no such round." },
  round_already_undone: { status: 409, message: "This round is already refunded or reversed." },
  round_not_open_at_vendor: { status: 409, message: "This is not a vendor's open bet." },
  round_awaits_second_person: {
    status: 409,
    message: "This round already waits for a second person, under Games, Voids.",
  },
  round_changed: {
    status: 409,
    message: "This round has changed since. Discard the proposal, and look at the round again.",
  },
  round_not_paid: {
    status: 409,
    message: "This table's round is still running. The bet can be voided once it is paid.",
  },
  round_in_play: {
    status: 409,
    message:
      "This round is still being played. It ends by its default move after 24 idle hours, and can be voided then.",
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
      "A poker sitting is won from other players, so it cannot be voided. Adjust the player's balance instead.",
  },
});

export function noSuchRound(): Refusal {
  return refuse("no_such_round");
}

export function noSuchPlayer(): Refusal {
  return refuse("player_not_found");
}
