import { toDecimal, ZERO } from "#maths/money";
import { type Author, recordChange } from "#modules/base/audit";
import { openBooks } from "#modules/base/ledger";
import { closeRounds, reverseRounds } from "#modules/betting/wagers";
import { vendorBetOf, voidVendorBet } from "#modules/products/vendor-games";
import { inTransaction, type Sql, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { findRound, type RoundRow } from "./search-rounds.ts";

/** Only a round that no other table still accounts for can be undone alone. */
export async function checkVoidable(db: Sql, round: RoundRow): Promise<Refusal | undefined> {
  if (round.status === "refunded" || round.status === "reversed") {
    return refuse("round_already_undone");
  }
  if (vendorBetOf(round)) return undefined;
  if (round.gameType === "LOTT" || round.gameType === "ELOTT") return refuse("round_is_ticket");
  if (round.gameType === "SPORTS") return refuse("round_is_sports_bet");
  if (round.seedPairId === null) return refuse("round_is_shared");
  if (round.status === "open") return refuse("round_in_play");
  const jackpotWin = db.selectFrom("jackpotWins").select("roundId").where("roundId", "=", round.id);
  return (await jackpotWin.executeTakeFirst()) && refuse("round_won_jackpot");
}

/** What a slot's stake gave to the jackpot stays there, at the house's cost. */
export function voidRound(
  platform: Platform,
  author: Author,
  id: bigint,
  reason: string,
): Promise<Refusal | null> {
  return decide(platform, author, { id, reason, action: "round.void" }, async (tx, round) => {
    const refusal = await checkVoidable(tx, round);
    if (refusal) return refusal;
    const grounds = { reason, author: author.username };
    const vendorBet = vendorBetOf(round);
    if (vendorBet) {
      await voidVendorBet(platform, tx, vendorBet, grounds);
    } else {
      const reopened = await reverseRounds(platform, tx, [id], grounds);
      await closeRounds(platform, tx, new Map([[reopened.get(id) ?? id, "refund"]]));
    }
    return undefined;
  });
}

export function closeAsLost(
  platform: Platform,
  author: Author,
  id: bigint,
  reason: string,
): Promise<Refusal | null> {
  return decide(platform, author, { id, reason, action: "round.close" }, async (tx, round) => {
    if (round.status !== "open" || !vendorBetOf(round)) return refuse("round_not_open_at_vendor");
    await closeRounds(platform, tx, new Map([[id, { outcome: null, payout: ZERO }]]));
    return undefined;
  });
}

/** Runs a decision on the round as it stands under its wallet's lock, and logs it. */
function decide(
  platform: Platform,
  author: Author,
  { id, reason, action }: { id: bigint; reason: string; action: string },
  apply: (tx: Tx, round: RoundRow) => Promise<Refusal | undefined>,
): Promise<Refusal | null> {
  return inTransaction(platform.db, async (tx) => {
    const found = await findRound(tx, id);
    if (!found) return refuse("no_such_round");
    await openBooks(tx, [found.memberId], platform.clock);
    const round = (await findRound(tx, id)) ?? found;
    const refusal = await apply(tx, round);
    if (refusal) return refusal;

    const { username, gameId, status, stake, payout } = round;
    const before = { username, gameId, status, stake: toDecimal(stake), payout: toDecimal(payout) };
    await recordChange(tx, author, { action, subject: `round:${id}`, before, reason });
    return null;
  });
}
