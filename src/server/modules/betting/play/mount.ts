import type { CountedPlay } from "#contract/events";
import { column, type Tx, takeTurns } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { countHands, countRounds } from "./count-rounds.ts";
import { addHandsToDays, addRoundsToDays } from "./daily-totals.ts";

/** Counts play off the bet's path, and tells every module that follows "play.counted". */
export function mountPlay({ outbox, config: { timeZone } }: Platform): void {
  async function tell(tx: Tx, count: () => Promise<CountedPlay[]>): Promise<void> {
    // All three kinds of event add to the same totals, so they must not cross.
    await takeTurns(tx, "count play");
    await outbox.relay(tx, "play.counted", await count());
  }

  for (const move of ["settled", "reversed"] as const) {
    outbox.consume(`rounds.${move}`, (tx, events) =>
      tell(tx, async () => {
        const roundIds = column(events, "roundIds").flat();
        await addRoundsToDays(tx, roundIds, move, timeZone);
        return countRounds(tx, roundIds, move);
      }),
    );
  }
  outbox.consume("hand.ended", (tx, hands) =>
    tell(tx, async () => {
      await addHandsToDays(tx, hands, timeZone);
      return countHands(tx, hands);
    }),
  );
}
