import { defineRefusals } from "#platform/refusal";

const onLines = { status: 422, field: "lines" };

export const refuse = defineRefusals({
  prize_mode_unknown: {
    status: 422,
    field: "prizeMode",
    message: "The prize mode must be Lott, ZY, Elott or SEA.",
  },
  issue_closed: {
    status: 409,
    field: "issue",
    message: "Issue {issue} is not on sale, so nothing was bought.",
  },
  play_unknown: { ...onLines, message: "Line {line}: this game has no play called “{play}”." },
  pick_needs_digits: {
    ...onLines,
    message: "Line {line}: “{pick}” must be {length} digits, such as {example}.",
  },
  pick_needs_pairs: {
    ...onLines,
    message:
      "Line {line}: “{pick}” must be {count} different two-digit numbers, such as {example}.",
  },
  pick_needs_word: { ...onLines, message: "Line {line}: “{pick}” must be one of: {words}." },
  line_stake_unreadable: {
    ...onLines,
    message: "Line {line}: the stake “{stake}” must be an amount above zero, in whole centavos.",
  },
  line_stake_out_of_range: {
    ...onLines,
    message: "Line {line}: a line's stake is from {lowest} to {highest}.",
  },
  line_odds_changed: {
    ...onLines,
    status: 409,
    message: "Line {line}: the odds are now {odds}. Nothing was bought.",
  },
  number_sold_out: {
    ...onLines,
    status: 409,
    message: "Line {line}: {pick} can take only {left} more in this draw. Nothing was bought.",
  },
  frame_ticket_spent: { status: 410, message: "This game link was used, or has expired." },
  draw_not_found: { status: 404, message: "There is no such draw." },
  draw_not_finished: { status: 409, message: "This draw has no numbers yet." },
  draw_has_no_seeds: { status: 409, message: "An official draw has no seeds to check." },
  draw_is_decided: {
    status: 409,
    message:
      "This draw's beacon round is out, so its numbers are fixed and it cannot be cancelled.",
  },
  draw_not_official: {
    status: 409,
    message: "This draw's numbers come from its seeds, so nobody can enter or change them.",
  },
  draw_move_refused: { status: 409, message: "That cannot be done to a draw that is {state}." },
  result_count_wrong: {
    status: 422,
    field: "numbers",
    message: "This draw has {expected} numbers, and {given} were given.",
  },
  result_number_wrong: {
    status: 422,
    field: "numbers",
    message: "Number {place}, “{number}”, must be {length} digits. Keep its leading zeros.",
  },
  result_unchanged: { status: 422, field: "numbers", message: "These are the numbers already." },
  result_not_entered: { status: 409, message: "No numbers are waiting to be confirmed." },
  result_needs_second_person: {
    status: 403,
    message: "You entered these numbers, so someone else must confirm them.",
  },
  return_too_low: {
    status: 422,
    message: "At {target}%, the play {play} returns under 75%. Raise the target.",
  },
  return_too_high: { status: 422, message: "A target return is at most 99%." },
  close_too_early: {
    status: 422,
    field: "closeSeconds",
    message: "Sales must close at most {seconds} seconds before the draw: half of the interval.",
  },
  line_stakes_crossed: {
    status: 422,
    field: "maxLineStake",
    message: "The largest stake must be at least the smallest.",
  },
});
