import type { OwnBet } from "#contract/sports";
import { toDecimal } from "#maths/money";
import { newestFirst, type Page, type Paging, toPage } from "#platform/database/pages";
import type { Platform } from "#platform/platform";
import { isRefusal } from "#platform/refusal";
import { loadOffers } from "./offer-cash-out.ts";
import { betsIn, presenterFor } from "./read-bets.ts";

export async function listOwnBets(
  platform: Platform,
  memberId: bigint,
  { show, cursor, limit }: Paging & { show?: "open" | "settled" },
): Promise<Page<OwnBet>> {
  const { db } = platform;
  let query = betsIn(db).where("bets.memberId", "=", memberId);
  if (show) query = query.where("rounds.status", show === "open" ? "=" : "!=", "open");
  const rows = await query.$call(newestFirst({ cursor, limit }, "bets.id")).execute();
  const present = await presenterFor(db, rows);
  const offerFor = await loadOffers(platform, db, rows);
  return toPage(rows, limit, (row) => {
    const offer = offerFor(row);
    return { ...present(row), cashOutOffer: isRefusal(offer) ? null : toDecimal(offer) };
  });
}
