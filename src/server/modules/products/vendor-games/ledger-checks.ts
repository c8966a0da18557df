import { sql } from "kysely";
import type { Audit, LedgerCheck, Tally } from "#modules/base/ledger";
import { allRounds, reversedRounds } from "#modules/betting/wagers";

const playedByGame: Tally = {
  source: allRounds,
  count: (rounds) => sql`
    select tally, game_id, amount from (
      select game_id::text, sum(stake) as stakes, sum(payout) as payouts from ${rounds} as own
      where status <> 'refunded' group by 1
    ) as summed,
    lateral (values ('bets of game', stakes), ('wins of game', payouts)) as parts (tally, amount)`,
  undone: reversedRounds,
};

const calledAmounts: Tally = {
  source: {
    name: "vendor_transactions",
    rows: sql`select *, position as id from vendor_transactions`,
    fixed: sql`aggregator, transaction_id, kind, member_id, amount`,
  },
  count: (calls) => sql`
    select kind || 's of aggregator', aggregator, sum(amount) from ${calls} as own
    where kind <> 'rollback' group by kind, aggregator`,
  undone: sql`select * from vendor_transactions where state <> 'standing'`,
};

/** The rounds of vendors' games must hold exactly the bets and wins that still stand. */
const callsMatchRounds: LedgerCheck = sql`
  with played as (
    select aggregator, split_part(tally, ' ', 1) as calls, sum(total) as found
    from totals join games on game_id = subject
    where tally in ('bets of game', 'wins of game') and aggregator is not null group by 1, 2
  ), called as (
    select subject as aggregator, split_part(tally, ' ', 1) as calls, total as expected from totals
    where tally in ('bets of aggregator', 'wins of aggregator')
  )
  select format('the rounds of %s, against its %s,', aggregator, calls) as subject,
    coalesce(found, 0) as found, coalesce(expected, 0) as expected
  from played full join called using (aggregator, calls)`;

export const vendorsAudit: Audit = {
  tallies: [playedByGame, calledAmounts],
  checks: [callsMatchRounds],
};
