import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { aggregatorsOf } from "./aggregator.ts";
import { askForUrl } from "./ask-for-url.ts";
import { refuse } from "./refusals.ts";
import { vendorBetOf } from "./store.ts";

/** The vendor's own page for a round. With an owner, only for one of that member's rounds. */
export async function findVendorRecord(
  platform: Platform,
  roundId: bigint,
  ownerId?: bigint,
): Promise<{ url: string } | Refusal> {
  const round = await platform.db
    .selectFrom("rounds")
    .innerJoin("members", "members.id", "memberId")
    .select(["bet", "publicId"])
    .where("rounds.id", "=", roundId)
    .where((where) => where.and(ownerId === undefined ? [] : [where("memberId", "=", ownerId)]))
    .executeTakeFirst();
  const bet = round && vendorBetOf(round);
  const aggregator = bet && aggregatorsOf(platform).get(bet.aggregator);
  if (!aggregator) return refuse("vendor_round_not_found");

  const { transactionId, vendorRound } = bet;
  const asked = aggregator.roundUrl({
    playerId: round.publicId,
    transactionId,
    round: vendorRound,
  });
  const url = await askForUrl(platform, aggregator.name, asked);
  return isRefusal(url) ? url : { url };
}
