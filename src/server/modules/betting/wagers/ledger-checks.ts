import { sql } from "kysely";
import {
  type Audit,
  type LedgerCheck,
  type Source,
  type Tally,
  totalOf,
} from "#modules/base/ledger";

/** Once it has ended, a round changes only by being reversed, and then it keeps its figures. */
export const allRounds: Source = {
  name: "rounds",
  rows: sql`select * from rounds`,
  isOpen: sql`status = 'open'`,
  fixed: sql`member_id, book, game_id, status = 'refunded', status = 'open',
    stake, bonus_stake, payout, bonus_payout`,
};

export const reversedRounds = sql`select * from rounds where reversed_at is not null`;

const playedAmounts: Tally = {
  source: allRounds,
  count: (rounds) => sql`
    select 'played', account, figure from (
      select
        sum(stake) filter (where status in ('settled', 'reversed')) as stakes,
        sum(stake) filter (where status = 'open') as open_stakes,
        -sum(payout) filter (where status in ('settled', 'reversed')) as payouts
      from ${rounds} as own where wagered is null
    ) as summed,
    lateral (values ('stakes', stakes), ('open_stakes', open_stakes), ('payouts', payouts))
      as figures (account, figure)`,
  undone: reversedRounds,
};

const account = sql`account`;

/** The house's three betting accounts must hold exactly what the rounds say, apart from hands of poker. */
const roundsMatchLedger: LedgerCheck = sql`
  select format('the %s account, against the rounds,', account) as subject,
    ${totalOf("account", account)} - ${totalOf("account, in poker", account)} as found,
    ${totalOf("played", account)} as expected
  from (values ('stakes'), ('open_stakes'), ('payouts')) as betting (account)`;

const noncesArePlayedOnce: LedgerCheck = sql`
  select format('the stake on nonce %s of seed pair %s, which was played twice,', nonce, seed_pair_id) as subject,
    sum(stake) as found, null::bigint as expected
  from unsealed_rounds where seed_pair_id is not null
  group by seed_pair_id, nonce having count(*) > 1`;

export const roundsAudit: Audit = {
  tallies: [playedAmounts],
  checks: [roundsMatchLedger, noncesArePlayedOnce],
};
