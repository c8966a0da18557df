import type { GameType } from "#contract/catalog";
import { type Platform, perProcess } from "#platform/platform";

/** What we ask of a game aggregator. Each method throws when the aggregator fails or refuses. */
export interface Aggregator {
  /** In the wallet's paths and in game ids, so it never changes. */
  name: string;
  title: string;
  /** The games that this site may offer. */
  listGames(): Promise<VendorGame[]>;
  launchUrl(launch: Launch): Promise<string>;
  /** The aggregator's own record of a round. */
  roundUrl(bet: { playerId: string; transactionId: string; round: string | null }): Promise<string>;
}

export interface VendorGame {
  code: string;
  name: string;
  studio: { code: string; name: string };
  gameType: GameType;
  classify: string;
  iconUrl: string;
  paylines: number;
  hasDemoMode: boolean;
  /** In percent. */
  statedReturn: number | null;
}

export interface Launch {
  gameCode: string;
  /** Left out for the vendor's demo mode, which makes no wallet call. */
  player?: { id: string; token: string };
  language: string;
  lobbyUrl: string;
  depositUrl: string;
}

export const aggregatorsOf: (platform: Platform) => Map<string, Aggregator> = perProcess(
  () => new Map(),
);
