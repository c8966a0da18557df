import { type RawBuilder, sql } from "kysely";
import { HOUR, shifted } from "#platform/clock";

const STUCK_AFTER = HOUR;

/** A condition on `rounds`: a vendor's bet that has had no result for too long. */
export function isStuckAt(now: Date): RawBuilder<boolean> {
  return sql`rounds.status = 'open' and rounds.placed_at < ${shifted(now, -STUCK_AFTER)}
    and rounds.bet ->> 'aggregator' is not null`;
}
