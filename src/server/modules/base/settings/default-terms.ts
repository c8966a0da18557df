/** A starting point, not legal advice: an operator replaces it before going live. */
export const DEFAULT_TERMS = `## Who may play

You must have reached the minimum age shown when you register, and play from a place where it is lawful. You may hold one account, in your own name. Keep your password to yourself.

## Your money

Every deposit, stake and payout is recorded, and your records show each one. A bet counts once our server has accepted it. If your connection drops, the round still ends and its result is in your history.

## Fair games

Each house game shows its return on its rules page. We commit to a secret seed before you play, and reveal it when you ask, so that you can check every round yourself.

## Play safely

Games of chance favour the house over time. Play only with money that you can afford to lose, and stop when it is no longer fun.

## Your data

We keep what we need to run your account and to meet our legal duties. We do not sell it.
`;
