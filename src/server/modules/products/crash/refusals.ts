import { defineRefusals } from "#platform/refusal";

export const refuse = defineRefusals({
  crash_round_not_open: {
    status: 409,
    message: "Round {round} is not taking bets, so this bet was not placed.",
  },
  crash_waits_for_beacon: {
    status: 409,
    message: "The public draw is not answering, so this bet was not placed.",
  },
  crash_round_not_found: { status: 404, message: "Crash has no such round." },
  crash_bet_placed: { status: 409, message: "You have a bet on this round already." },
  crash_no_bet: { status: 404, message: "You have no bet on that round." },
  crash_not_rising: { status: 409, message: "You can cash out once the multiplier has risen." },
  crash_too_late: { status: 409, message: "It crashed before your tap reached us." },
});
