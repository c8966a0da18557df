import type { LotteryKind } from "#maths/lottery/lotteries";
import { type PrizeMode, readPrizeMode } from "#maths/lottery/prices";
import { listVendors } from "#modules/people/catalogue";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { prizeModeOf } from "./rules.ts";

/** The mode that was asked for. Without one it is SEA for Thai-style games, and the mapped mode for the rest. */
export async function choosePrizeModes(
  platform: Platform,
  asked: string | undefined,
): Promise<((kind: LotteryKind) => PrizeMode) | Refusal> {
  if (asked) {
    const mode = readPrizeMode(asked);
    return mode ? () => mode : refuse("prize_mode_unknown");
  }
  const mapped = prizeModeOf((await listVendors(platform)).list);
  return (kind) => (kind === "thai" ? "SEA" : mapped);
}
