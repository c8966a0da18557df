import { defineRefusals } from "#platform/refusal";

/** The pages that put a refusal right. */
export const links = {
  support: { link: "/m/service" },
  games: { link: "/m/home" },
  security: { link: "/m/securityCenter" },
  deposit: { link: "/m/voucherCenter" },
  accounts: { link: "/m/withdraw/accounts" },
  withdrawals: { link: "/m/records/withdrawals" },
};

const at = <const Message extends string>(field: string, message: Message) => ({
  status: 422,
  field,
  message,
});

export const refuse = defineRefusals({
  deposit_method_unknown: at("method", "This deposit method is not available."),
  deposit_below_minimum: at("amount", "The minimum deposit is {limit}."),
  deposit_above_maximum: at("amount", "The maximum deposit is {limit}."),
  deposit_not_found: { status: 404, message: "There is no such deposit." },
  deposit_not_opened: {
    status: 503,
    message: "{name} is not answering, and nothing was charged. Try again or pick another method.",
  },
  deposit_not_manual: { status: 409, message: "This deposit needs no receipt." },
  receipt_missing: at("receipt", "Add a picture of your receipt."),
  reference_invalid: at("reference", "A reference has 4 to 40 letters and digits."),
  reference_used: {
    status: 409,
    field: "reference",
    message: "This reference already closed {id}.",
  },
  voucher_unknown: at("code", "This code is not valid. Check it and try again."),
  voucher_used: at("code", "This code has already been used."),
  voucher_expired: at("code", "This code has expired."),

  withdrawal_not_found: { status: 404, message: "There is no such withdrawal." },
  withdrawal_method_unknown: at("method", "Withdrawals to this kind of account are switched off."),
  withdrawal_below_minimum: at("amount", "The minimum withdrawal is {limit}."),
  withdrawal_above_maximum: at("amount", "The maximum withdrawal is {limit}."),
  member_transfer_too_large: {
    status: 422,
    field: "amount",
    message: "A transfer is at most {limit}.",
  },
  member_transfer_not_received: {
    status: 422,
    message: "This member cannot receive this transfer now.",
  },
  member_transfer_above_cash: at("amount", "You have {cash} in cash. Bonus money cannot be sent."),
  member_transfer_needs_turnover: at(
    "amount",
    "{left} of your deposits has not been staked once, so you can send {withdrawable} now.",
  ),
  member_transfer_above_daily_amount: at("amount", "You can send {left} more today."),
  member_transfer_above_daily_count: {
    status: 422,
    message: "You have made today's {limit} transfers and withdrawals. Try again tomorrow.",
  },
  member_transfer_in_debt: {
    status: 403,
    message: "You owe {debt}. Transfers open once it is repaid.",
  },
  member_transfer_paused: {
    status: 403,
    message:
      "A password, phone or payout account was changed, so for your safety transfers open again in {hours} h.",
  },
  member_transfer_frozen: {
    status: 403,
    message: "You cannot send money from this account now. Please contact customer service.",
  },
  withdrawal_above_cash: at("amount", "You have {cash} in cash. Bonus money cannot be withdrawn."),
  withdrawal_needs_turnover: at(
    "amount",
    "{left} of your deposits has not been staked once, so you can withdraw {withdrawable} now.",
  ),
  withdrawal_above_daily_amount: at("amount", "You can withdraw {left} more today."),
  withdrawal_above_daily_count: {
    status: 422,
    message: "You have made today's {limit} withdrawals. Try again tomorrow.",
  },
  withdrawal_in_debt: {
    status: 403,
    message: "You owe {debt}. Withdrawals open once it is repaid.",
  },
  withdrawal_paused: {
    status: 403,
    message:
      "A password, phone or payout account was changed, so for your safety withdrawals open again in {hours} h.",
  },
  withdrawal_needs_password: { status: 403, message: "Set a payment password first." },
  withdrawal_needs_account: { status: 403, message: "Add a bank or wallet account to be paid to." },
  withdrawal_not_cancellable: {
    status: 409,
    message: "This withdrawal can no longer be cancelled.",
  },
  payout_account_not_found: {
    status: 404,
    field: "accountId",
    message: "There is no such account.",
  },
  payout_account_former_name: {
    status: 403,
    field: "accountId",
    message: "Your saved account is in a former name. Add one in your verified name.",
  },
  close_with_transfer_open: {
    status: 409,
    message:
      "Your deposit of {amount} by {name} is still being checked. You can close the account once it has ended.",
  },
  withdrawal_not_with_compliance: {
    status: 409,
    message: "This withdrawal does not wait for compliance.",
  },
  payout_account_limit: {
    status: 422,
    message: "You can save {limit} accounts. Remove one first.",
  },
  payout_account_saved: at("accountNumber", "You have saved this account already."),
  payout_account_number: at("accountNumber", "A bank account number has 6 to 20 digits."),
  payout_account_bank: at("bankName", "Enter the bank's name."),
  payout_account_bank_unlisted: at("bankCode", "Choose a bank from the list."),
  payout_account_name: at("holderName", "The account must be in your verified name, {name}."),
  payout_account_holder: at("holderName", "Enter the name on the account."),

  payment_moved_on: { status: 409, message: "This is now {status}, so that cannot be done." },
  payment_claimed: { status: 409, message: "{name} has claimed this." },
  payment_not_claimed: { status: 409, message: "Claim this first, so that nobody else pays it." },
  payment_not_by_hand: { status: 409, message: "The provider pays this, and reports the outcome." },
  payment_needs_second_person: {
    status: 409,
    message: "Another person must give the second approval.",
  },
  payment_needs_manager: { status: 403, message: "This needs the permission to manage payments." },
  payment_player_blocked: { status: 409, message: "This cannot be paid now: {cause}." },
  payment_cannot_be_credited: { status: 409, message: "This can only be returned: {cause}." },
  payment_has_no_provider: { status: 409, message: "No configured provider knows this payment." },
  payment_provider_unavailable: {
    status: 503,
    message: "The call to the provider failed. {cause}",
  },

  method_not_found: { status: 404, message: "There is no such method." },
  method_limit: { status: 422, message: "A site can have {limit} methods." },
  method_limits_backwards: at("maximum", "The maximum cannot be below the minimum."),
  method_fee_too_large: at("feeFixed", "The fee would take the whole of the minimum amount."),
  method_provider_unfit: at("provider", "This provider cannot serve this method."),
  method_above_provider_limit: at("maximum", "The provider takes at most {limit} at a time."),
  method_needs_payee: at("payee", "A manual transfer needs the account that players pay."),
  voucher_batch_not_found: { status: 404, message: "There is no such batch." },
  difference_not_open: { status: 404, message: "There is no such open difference." },
  bank_account_not_found: { status: 404, message: "There is no such receiving account." },
  bank_statement_has_problems: at("file", "Nothing was imported. Row {row}: {problem}"),
  bank_line_not_open: { status: 404, message: "There is no such open line." },
  bank_match_not_sure: { status: 409, message: "No line of a statement is a sure match for this." },
  reconciliation_in_future: at("day", "This day has not begun."),
});
