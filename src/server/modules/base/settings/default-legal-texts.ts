import { phrase } from "#maths/phrases";

// Starting points, not legal advice: an operator replaces both before going live.

export const DEFAULT_TERMS = phrase(`## Who may play

You must have reached the minimum age shown when you register, and play from a place where it is lawful. You may hold one account, in your own name. Keep your password to yourself.

## Your money

Every deposit, stake and payout is recorded, and your records show each one. A bet counts once our server has accepted it. If your connection drops, the round still ends and its result is in your history.

## Fair games

Each house game shows its return on its rules page. We commit to a secret seed before you play, and reveal it when you ask, so that you can check every round yourself.

## Play safely

Games of chance favour the house over time. Play only with money that you can afford to lose, and stop when it is no longer fun.

## Your data

We keep what we need to run your account and to meet our legal duties. We do not sell it.
`);

export const DEFAULT_PRIVACY_NOTICE = phrase(`## What we keep

What you give us: your name, date and place of birth, addresses, contacts, work, ID, photos and payout accounts. What happens on your account: logins, devices, payments, bets and messages.

## Why

To run your account, to check your age and identity, to notice fraud and harmful play, and to meet the duties of our licence. We send marketing only if you ask for it.

## Who sees it

Staff whose work needs it; the providers that carry your payments, messages and games; and authorities, where the law requires it. We do not sell it.

## For how long

While your account is open, and after it closes for as long as the law requires. We then remove your details and photos. Amounts stay in our books without your name.

## Your rights

You can download your data from your account. You can ask us to correct it, to erase it, or to stop a use of it. You can also complain to the National Privacy Commission.
`);
