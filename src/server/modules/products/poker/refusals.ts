import type { TableTerms } from "#contract/admin/poker";
import { defineRefusals, type Refusal } from "#platform/refusal";

export const refuse = defineRefusals({
  poker_table_not_found: { status: 404, message: "There is no such poker table." },
  poker_hand_not_found: { status: 404, message: "There is no such finished hand." },
  poker_table_closed: { status: 409, message: "This table is closed. Choose another." },
  poker_table_full: { status: 409, message: "Every seat at this table is taken." },
  poker_seat_taken: { status: 409, message: "Someone has just taken that seat. Choose another." },
  poker_not_seated: { status: 409, message: "You are not seated at this table." },
  poker_leaving: { status: 409, message: "You are leaving this table, so you cannot top up." },
  poker_needs_real_account: {
    status: 403,
    message: "Cash tables need a real account. A free trial plays at the practice table.",
  },
  poker_linked_account: {
    status: 403,
    message: "An account that is linked to yours is at this table. Choose another table.",
  },
  poker_buy_in_too_small: {
    status: 422,
    field: "amount",
    message: "Bring at least {limit} to this table.",
  },
  poker_buy_in_too_large: {
    status: 422,
    field: "amount",
    message: "You can bring at most {limit} more to this table.",
  },
  poker_move_too_late: { status: 409, message: "The hand has moved on, so that was not played." },
  poker_seed_too_late: { status: 409, message: "That deck has been dealt without this seed." },
  poker_seed_not_pledged: {
    status: 422,
    field: "seed",
    message: "This is not the seed that you pledged for this hand.",
  },
  poker_out_of_turn: { status: 409, message: "It is not your turn." },
  poker_not_allowed: { status: 422, field: "kind", message: "That move is not open to you now." },
  poker_raise_too_small: { status: 422, field: "to", message: "Raise to at least {limit}." },
  poker_raise_too_large: { status: 422, field: "to", message: "You can raise to at most {limit}." },
  tongits_not_held: { status: 422, message: "You do not hold those cards." },
  tongits_not_a_meld: {
    status: 422,
    message: "A meld is three or four of a rank, or three or more of a suit in a row.",
  },
  tongits_does_not_fit: { status: 422, message: "Those cards do not fit that meld." },
  tongits_cannot_call: {
    status: 422,
    message:
      "To call a draw you need an exposed meld that nobody has added to since your last turn.",
  },
  poker_terms_impossible: { status: 422, message: "{problem}" },
  poker_table_in_use: {
    status: 409,
    message:
      "Players sat down on the present terms. Close the table, and change them once it is empty.",
  },
});

export function impossible(field: keyof TableTerms, problem: string): Refusal {
  return refuse("poker_terms_impossible", { problem }).at(field);
}
