import { defineRefusals } from "#platform/refusal";

export const refuse = defineRefusals({
  table_round_not_open: {
    status: 409,
    message: "Round {round} is not taking bets, so this bet was not placed.",
  },
  table_waits_for_beacon: {
    status: 409,
    message: "The public draw is not answering, so this bet was not placed.",
  },
  table_round_not_found: { status: 404, message: "This table has no such round." },
  table_round_still_open: { status: 409, message: "The bets are listed once they have closed." },
  table_spot_unknown: { status: 400, message: 'This game has no bet called "{spot}".' },
  table_bets_used_up: { status: 409, message: "You can place at most {most} bets in one round." },
  bingo_cards_used_up: { status: 409, message: "You can hold at most {most} cards in one game." },
});
