export const TRIGGERS = [
  "first_deposit",
  "reload",
  "cashback",
  "check_in",
  "join",
  "code",
  "application",
] as const;

export type Trigger = (typeof TRIGGERS)[number];

/** All that sets one kind of offer apart from the others. */
export interface OfferKind {
  /** What earns it, as staff choose it. */
  label: string;
  /** What the reward waits for once it is joined. A percentage is taken of the deposit or the losses. */
  waitsFor: "deposit" | "losses" | "staff" | "nothing";
  /** When a player may join again. A period of losses must run its days, even if it was given up. */
  comesRound: "never" | "daily" | "once it has ended" | "once its days are over";
  /** The largest percentage that it may give. Without one, it gives an amount or spins. */
  largestPercent?: number;
  /** It is only for those who have deposited, or only for those who have not. */
  hasDeposited?: boolean;
  /** The next deposit earns it or loses it, so a player chooses one such offer. */
  hasOneChance?: true;
  needsCode?: true;
}

export const OFFER_KINDS: Record<Trigger, OfferKind> = {
  first_deposit: {
    label: "First deposit",
    waitsFor: "deposit",
    comesRound: "never",
    largestPercent: 500,
    hasDeposited: false,
    hasOneChance: true,
  },
  reload: {
    label: "A later deposit",
    waitsFor: "deposit",
    comesRound: "once it has ended",
    largestPercent: 500,
    hasDeposited: true,
  },
  cashback: {
    label: "Losses (cashback)",
    waitsFor: "losses",
    comesRound: "once its days are over",
    largestPercent: 100,
  },
  check_in: { label: "Daily check-in", waitsFor: "nothing", comesRound: "daily" },
  join: { label: "Joining", waitsFor: "nothing", comesRound: "once it has ended" },
  code: {
    label: "Promo code",
    waitsFor: "nothing",
    comesRound: "once it has ended",
    needsCode: true,
  },
  application: { label: "Application", waitsFor: "staff", comesRound: "once it has ended" },
};

export function offerKindOf({ trigger }: { trigger: Trigger }): OfferKind {
  return OFFER_KINDS[trigger];
}

export function followsDeposit(terms: { trigger: Trigger }): boolean {
  return offerKindOf(terms).waitsFor === "deposit";
}
