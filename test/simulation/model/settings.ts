import { pesos } from "./money.ts";

export const GROUPS = [
  "slots",
  "fishing",
  "arcade",
  "live",
  "bingo",
  "lottery",
  "sports",
  "poker",
] as const;
export type Group = (typeof GROUPS)[number];

export function forEachGroup<Value>(choose: (group: Group) => Value): Record<Group, Value> {
  return Object.fromEntries(GROUPS.map((group) => [group, choose(group)])) as Record<Group, Value>;
}

export const GROUP_OF_GAME = {
  dice: "arcade",
  limbo: "arcade",
  mines: "arcade",
  "jacks-or-better": "arcade",
  "lucky-9": "arcade",
  crash: "arcade",
  "brass-bells": "slots",
  "ember-dragon": "slots",
  "adarna-gold": "slots",
  "diamond-row": "slots",
  "coral-cannon": "fishing",
  roulette: "live",
  "dragon-tiger": "live",
  "rush-bingo": "bingo",
  "five-5m": "lottery",
  "five-daily": "lottery",
  "sports-football": "sports",
  "sports-accumulator": "sports",
  "sandbox-wallet-test": "sports",
  holdem: "poker",
  tongits: "poker",
} as const satisfies Record<string, Group>;
export type GameId = keyof typeof GROUP_OF_GAME;

export function isBetweenPlayers(gameId: GameId): boolean {
  return GROUP_OF_GAME[gameId] === "poker";
}

export const STAKES = { minimum: pesos(1), maximum: pesos(5_000) };

export const MAXIMUM_WIN = pesos(1_000_000);

export interface Method {
  minimum: bigint;
  maximum: bigint;
  feeRate: number;
  feeFixed: bigint;
}

export const METHODS = ["sandbox", "transfer", "voucher", "gcash-payout", "maya-payout"] as const;
export type MethodName = (typeof METHODS)[number];

export interface Level {
  name: string;
  /** In whole pesos, as is the reward. */
  validBets: number;
  reward: number;
  rebateRate: number;
}

export type Settings = ReturnType<typeof openingSettings>;

export function openingSettings() {
  const method = (feeRate = 0, feeFixed = 0): Method => ({
    minimum: pesos(100),
    maximum: pesos(20_000),
    feeRate,
    feeFixed: pesos(feeFixed),
  });
  const methods: Record<MethodName, Method> = {
    sandbox: method(),
    transfer: method(150, 5),
    voucher: method(),
    "gcash-payout": method(100, 10),
    "maya-payout": method(),
  };
  const levels: Level[] = [
    { name: "Bronze", validBets: 0, reward: 0, rebateRate: 5 },
    { name: "Silver", validBets: 300, reward: 20, rebateRate: 10 },
    { name: "Gold", validBets: 1_500, reward: 60, rebateRate: 20 },
  ];
  return {
    methods,
    levels,
    disabledGames: new Set<GameId>(),
    // These are written as the back office's sections take them, in whole pesos.
    cashier: {
      dailyAmount: "30000",
      dailyCount: 5,
      pauseHours: 24,
      mayCancel: true,
      secondApproverAbove: "1500",
    },
    identity: { requiredBefore: "withdrawal" },
    protection: { raiseWaitHours: 24, realityMinutes: 60 },
    referrals: { enabled: true, reward: 50, deposits: 300, validBets: 300 },
    agents: { approveAbove: 0, largestTransfer: 2_000 },
    aloneUpTo: pesos(100),
  };
}

/** Slots earn double, so that a rate taken from the wrong kind of game shows. */
export function rebateRateOf(level: Level | undefined, group: Group): number {
  return (level?.rebateRate ?? 0) * (group === "slots" ? 2 : 1);
}
