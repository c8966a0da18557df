import { phrase } from "#maths/phrases";

export const DEPOSIT_OUTCOMES = {
  paid: phrase("Your deposit of {amount} was credited"),
  held: phrase("Your deposit of {amount} is on hold for a cashier"),
  rejected: phrase("Your deposit of {amount} was not accepted"),
  returned: phrase("Your deposit of {amount} was sent back to you"),
};

export const WITHDRAWAL_OUTCOMES = {
  paid: phrase("Your withdrawal of {amount} was paid"),
  rejected: phrase("Your withdrawal of {amount} was declined, and is back in your balance"),
  failed: phrase("Your withdrawal of {amount} could not be paid, and is back in your balance"),
  reversed: phrase("Your withdrawal of {amount} came back, and is in your balance again"),
};

export const NOTES = {
  deposit: phrase("Reference: {reference}"),
  withdrawal: phrase("To {destination}. Reference: {reference}"),
  sentBack: phrase("Sent back with the reference {reference}."),
  otherAmount: phrase("We received {received}, not {stated}."),
  accountAtFault: phrase(
    "The account could not receive it. Check its number, name and limits, or use another.",
  ),
  serviceAtFault: phrase("Our payment service could not complete it. Please try again later."),
};

export const TRANSFER_RECEIVED = {
  title: phrase("{sender} sent you {amount}"),
  body: phrase("It is in your balance, and counts as a deposit."),
};

export const PAUSED = phrase("Withdrawals are paused for {hours} h");

export const PAUSE_CAUSES = {
  password: phrase(
    "Your password was changed, so we pause withdrawals to protect your money. If this was not you, contact customer service now.",
  ),
  "payment password": phrase(
    "Your payment password was changed, so we pause withdrawals to protect your money. If this was not you, contact customer service now.",
  ),
  "phone number": phrase(
    "Your phone number was changed, so we pause withdrawals to protect your money. If this was not you, contact customer service now.",
  ),
  "payout account": phrase(
    "Your payout account was changed, so we pause withdrawals to protect your money. If this was not you, contact customer service now.",
  ),
};
