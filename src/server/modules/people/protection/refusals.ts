import { defineRefusals } from "#platform/refusal";

export const SAFER_PLAY = { link: "/m/saferPlay" };

export const refuse = defineRefusals({
  promotion_on_break: { status: 403, message: "Promotions are off while you are taking a break." },
  promotions_paused: { status: 403, message: "Promotions are paused for your account." },
  on_time_out: {
    status: 403,
    message: "You are on a time-out until {untilText}. You can still withdraw.",
  },
  self_excluded: {
    status: 403,
    message: "You are self-excluded until {untilText}. You can still withdraw.",
  },
  restricted_person: {
    status: 403,
    message: "Deposits and play are blocked on this account. Please contact customer service.",
  },

  over_deposit_limit: {
    status: 422,
    field: "amount",
    message: "This would pass your deposit limit of {limit} a {period}. You have {left} left.",
  },
  over_loss_limit: {
    status: 422,
    message: "This bet could pass your loss limit of {limit} a {period}. You have {left} left.",
  },
  over_wager_limit: {
    status: 422,
    message: "This bet would pass your wager limit of {limit} a {period}. You have {left} left.",
  },
  reality_check_due: {
    status: 403,
    message: "You have been playing for {minutes} minutes. Answer the reality check to go on.",
  },
  limit_only_lower: {
    status: 422,
    field: "amount",
    message: "Staff can only lower a limit. This one is {limit}.",
  },
  raise_not_found: { status: 404, message: "No change to this limit is waiting." },
  raise_not_ready: { status: 409, message: "This change can be confirmed from {readyText}." },
  exclusion_length: {
    status: 400,
    field: "months",
    message: "Choose one of these lengths, in months: {months}.",
  },
  break_not_longer: {
    status: 409,
    message: "Your break already lasts until {untilText}. It can be made longer, but not shorter.",
  },
  close_with_money_pending: {
    status: 409,
    message: "A bet or a withdrawal is still open. You can close the account once it has ended.",
  },
  close_with_balance: {
    status: 409,
    message:
      "You still have {balance}. Withdraw it first, or agree to close the account and withdraw it afterwards.",
  },
  account_anonymised: {
    status: 409,
    message: "This account is anonymised, and cannot be reopened.",
  },
  account_not_closed: { status: 409, message: "This account is not closed." },
  list_has_problems: { status: 422, message: "Nothing was imported. Row {row}: {message}" },
  list_empty: { status: 422, message: "Nothing was imported, because the file names nobody." },
  match_not_found: { status: 404, message: "There is no such match." },
  match_decided: { status: 409, message: "This match is already {status}." },
});
