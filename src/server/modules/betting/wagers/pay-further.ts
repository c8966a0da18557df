import { ZERO } from "#maths/money";
import { openBooks, saveAndAnnounce } from "#modules/base/ledger";
import { followBonusBets } from "#modules/betting/bonuses";
import { countEndedBets } from "#modules/people/protection";
import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Result } from "./product.ts";
import { publishSettled } from "./publish-settled.ts";
import { bonusPartOfPayout, payoutLines } from "./rules.ts";
import { insertRounds, type Round, reserveRoundIds } from "./store.ts";

/**
 * Pays more on a bet whose round has ended, in the caller's transaction. That round never
 * changes, so the payout is a new round with no stake, split as the bet's stake was. Gives its id.
 */
export async function payFurther(
  platform: Platform,
  tx: Tx,
  roundId: bigint,
  { payout, outcome }: Result,
): Promise<bigint> {
  const rounds = tx.selectFrom("rounds").selectAll();
  const bet = await rounds.where("id", "=", roundId).executeTakeFirstOrThrow();
  const books = await openBooks(tx, [bet.memberId], platform.clock);
  const [id] = await reserveRoundIds(tx, 1);
  if (id === undefined) throw new Error("No round id was reserved");
  const round: Round = {
    ...bet,
    id,
    status: "settled",
    stake: ZERO,
    bonusStake: ZERO,
    payout,
    bonusPayout: bonusPartOfPayout(bet, payout),
    outcome,
    seedPairId: null,
    placedAt: books.now,
  };
  const lines = payoutLines(bet, payout);
  books.postCovered({ kind: "settlement", reference: `round:${id}`, lines });
  await followBonusBets(books, [{ ...round, amount: round.bonusPayout }], "closed");
  await insertRounds(tx, [round], books.now);
  const origin = { firstId: bet.firstId ?? bet.id, placedAt: bet.placedAt };
  await tx.updateTable("rounds").set(origin).where("id", "=", id).execute();
  await countEndedBets(platform, tx, [round], books.now);
  await saveAndAnnounce(platform, books);
  await publishSettled(tx, [round]);
  return id;
}
