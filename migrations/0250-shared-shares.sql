-- What each of a member's bets on one shared round counts for, in ledger units by round id.
alter table shared_nets add column shares jsonb not null default '{}';

with waiting as (
  select name, round_id::bigint as round_id
  from outbox, json_array_elements_text(payload::json -> 'roundIds') as round_id
  where name in ('rounds.settled', 'rounds.reversed')
),
counted as (
  select member_id, game_id, shared_round,
    jsonb_object_agg(id, div(least(stakes, abs(payouts - stakes))::numeric * stake, stakes)::text) as shares
  from shared_nets join rounds using (member_id, game_id, shared_round)
  where stakes > 0
    and (status = 'settled' or id in (select round_id from waiting where name = 'rounds.reversed'))
    and id not in (select round_id from waiting where name = 'rounds.settled')
  group by 1, 2, 3
)
update shared_nets set shares = counted.shares
from counted
where (shared_nets.member_id, shared_nets.game_id, shared_nets.shared_round)
  = (counted.member_id, counted.game_id, counted.shared_round);

alter table shared_nets drop column stakes, drop column payouts, alter column shares drop default;
