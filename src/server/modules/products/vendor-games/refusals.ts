import { defineRefusals } from "#platform/refusal";

export const refuse = defineRefusals({
  vendor_unavailable: {
    status: 502,
    message: "The game's provider could not open this. Please try again later.",
  },
  vendor_game_has_no_demo: {
    status: 403,
    message: "This game has no test play. Register an account to play it.",
  },
  vendor_round_not_found: { status: 404, message: "No connected provider has this round." },
  vendor_call_known: { status: 409, message: "This transaction has arrived before." },
  vendor_bet_undone: { status: 409, message: "This bet was rolled back before it arrived." },
  aggregator_not_found: { status: 404, message: "No such aggregator is connected." },
  catalogue_sync_failed: { status: 502, message: "The catalogue was not synced: {problem}" },
});
