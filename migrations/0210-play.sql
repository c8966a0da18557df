-- On a replacement or a further payout, first_id is the round as it was first placed.
-- Where the stake only bought chips, wagered is how much of them went into pots.
alter table rounds add first_id bigint, add wagered bigint, add is_free boolean not null default false;

with recursive lineage as (
  select id, replaces_id as earlier_id from rounds where replaces_id is not null
  union all
  select lineage.id, replaces_id from lineage join rounds on rounds.id = earlier_id
  where replaces_id is not null
)
update rounds set first_id = origins.first_id
from (select id, min(earlier_id) as first_id from lineage group by id) as origins
where rounds.id = origins.id;

-- Free spins are the first bets of a bonus on its slot, at its stake.
update rounds set is_free = true
from (
  select rounds.id, (terms ->> 'spins')::integer as spins,
    dense_rank() over (partition by rewards.id order by coalesce(first_id, rounds.id)) as place
  from rewards join rounds on rounds.member_id = rewards.member_id and bonus_id = rewards.id
  where terms ->> 'reward' = 'spins' and game_id = terms ->> 'gameId' and not counts_for_bonus
    and stake = (terms ->> 'amount')::numeric * 100000 and bonus_stake = stake
) as spun
where rounds.id = spun.id and place <= spins;

alter table daily_play add free_stakes bigint not null default 0;

-- Rounds that still wait in the outbox are left for their roll-up.
with waiting as (
  select name, json_array_elements_text(payload -> 'roundIds')::bigint as id
  from outbox where name in ('rounds.settled', 'rounds.reversed')
),
counted as (
  select member_id, (at at time zone time_zone)::date as day, game_id, sum(sign * stake) as total
  from installation, rounds,
    lateral (values ('rounds.settled', settled_at, 1), ('rounds.reversed', reversed_at, -1))
      as moves (name, at, sign)
  where is_free and status in ('settled', 'reversed') and at is not null
    and (name, id) not in (select name, id from waiting)
  group by 1, 2, 3
)
update daily_play set free_stakes = total from counted
where (daily_play.member_id, daily_play.day, daily_play.game_id)
  = (counted.member_id, counted.day, counted.game_id);

-- Free spins give back what they took of the running limits.
with spun as (
  select member_id, stake, status, placed_at, (placed_at at time zone time_zone)::date as day
  from installation, rounds where is_free and status in ('open', 'settled')
),
used as (
  select member_id,
    coalesce(sum(stake) filter (where day = counted_day), 0) as in_day,
    coalesce(sum(stake) filter (where day >= date_trunc('week', counted_day)::date), 0) as in_week,
    coalesce(sum(stake) filter (where day >= date_trunc('month', counted_day)::date), 0) as in_month,
    coalesce(sum(stake) filter (where placed_at >= sitting_started_at), 0) as in_sitting
  from spun join safeguards using (member_id) where status = 'settled' group by member_id
)
update safeguards
set day_wager = day_wager - in_day, day_loss = day_loss - in_day,
  week_wager = week_wager - in_week, week_loss = week_loss - in_week,
  month_wager = month_wager - in_month, month_loss = month_loss - in_month,
  sitting_net = sitting_net + in_sitting
from used where safeguards.member_id = used.member_id;

update safeguards set open_stakes = open_stakes - total
from (select member_id, sum(stake) as total from rounds where is_free and status = 'open' group by 1) as free
where safeguards.member_id = free.member_id;

-- How many open bets hold a bonus's money.
alter table rewards add open_bets integer not null default 0;
update rewards set open_bets = total
from (
  select bonus_id, count(*) as total from rounds where status = 'open' and bonus_stake > 0 group by 1
) as open
where rewards.id = bonus_id;

-- Poker is counted hand by hand. What seated players have played so far is counted as one hand.
create temporary table seated as
select member_id, wagered, wagered + net as won, rake,
  (select game_id from rounds
   where member_id = poker_seats.member_id and status = 'open' and bet ->> 'pokerTable' = table_id::text
   limit 1) as game_id
from poker_seats join wallets using (member_id)
where is_from_wallet and book = 'real' and hands > 0;

with lines as (
  select account, sum(amount)::bigint as amount
  from seated, lateral (values ('stakes', wagered), ('payouts', -won), ('poker_chips', won - wagered))
    as sides (account, amount)
  group by account having sum(amount) <> 0
),
transfer as (
  insert into transfers (book, kind, reference, created_at)
  select 'real', 'poker', 'hands:seated', now() where exists (select from lines) returning id
),
booked as (
  insert into entries (transfer_id, account, amount) select id, account, amount from transfer, lines
)
insert into outbox (name, payload)
select 'transfers.saved', json_build_object('at', now(), 'totals', json_agg(json_build_object(
  'kind', 'poker', 'account', account,
  'debits', greatest(-amount, 0)::text, 'credits', greatest(amount, 0)::text)))
from lines having count(*) > 0;

-- So is the rake of a stay that has ended, and still waits in the outbox.
insert into seated
select member_id, 0, 0, ((outcome ->> 'rake')::numeric * 100000)::bigint, game_id
from outbox, json_array_elements_text(payload -> 'roundIds') as round_id, rounds
where name = 'rounds.settled' and rounds.id = round_id::bigint and bet ->> 'pokerTable' is not null;

insert into outbox (name, payload)
select 'hand.ended', json_build_object('gameId', game_id, 'at', now(), 'players', json_agg(json_build_object(
  'memberId', member_id::text, 'wagered', wagered::text, 'won', won::text, 'rake', rake::text)))
from seated group by game_id;

drop table seated;
