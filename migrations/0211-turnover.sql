-- Each change in what a member owes as turnover, at its place among their bets.
create table turnover_steps (
  id bigint generated always as identity primary key,
  member_id bigint not null references members,
  after_round_id bigint not null,
  amount bigint not null,
  -- What was staked between this step and the next, kept once all those bets have ended.
  staked bigint
);
create index turnover_steps_of_member on turnover_steps (member_id, id);

-- What is owed stays as it is, up to the money that the member still has. It is laid on their
-- latest deposits, so that a bet which is open now covers only those made before it.
with owed as (
  select member_id, least(
    required - coalesce((
      select sum(coalesce((outcome ->> 'wagered')::numeric * 100000, stake - bonus_stake)) from rounds
      where member_id = owing.member_id and id > after_round_id and status = 'settled'), 0),
    cash + coalesce((
      select sum(stake - bonus_stake) from rounds where member_id = owing.member_id and status = 'open'), 0)
  ) as total
  from turnover_conditions as owing join wallets using (member_id)
),
arrivals as (
  select member_id, total, amount, at,
    coalesce((
      select id from rounds where member_id = paid.member_id and first_id is null and placed_at < at
      order by id desc limit 1), 0) as after_round_id,
    row_number() over (partition by member_id order by at) as place
  from (
    select member_id, amount - fee as amount, paid_at as at from deposits where status = 'paid'
    union all select receiver_id, amount, created_at from member_transfers
  ) as paid join owed using (member_id)
  where total > 0
),
stretches as (
  select *, lead(after_round_id) over (partition by member_id order by place) as until_round_id
  from arrivals
),
played as (
  select *, coalesce((
    select sum(stake - bonus_stake) from rounds
    where member_id = stretches.member_id and status = 'settled' and id > after_round_id
      and coalesce(first_id, id) > after_round_id
      and (until_round_id is null or coalesce(first_id, id) <= until_round_id)), 0) as staked
  from stretches
),
shared_out as (
  select *, greatest(amount - staked, 0) as uncovered, total - coalesce(sum(greatest(amount - staked, 0)) over (
    partition by member_id order by place desc rows between unbounded preceding and 1 preceding), 0) as rest
  from played
)
insert into turnover_steps (member_id, after_round_id, amount)
select member_id, after_round_id, staked + case when place = 1 then rest else least(rest, uncovered) end
from shared_out where rest > 0 order by member_id, place;

drop table turnover_conditions;

alter table withdrawals
  -- Who in compliance let it go, where the player matches the restricted list.
  add released_by text,
  -- The part that had not been staked once, and is owed again if it comes back.
  add unstaked bigint not null default 0;

-- An account's holder is compared with the name that is verified now.
alter table payout_accounts drop is_name_doubtful;

-- Whoever may not play has no deposit that waits to be paid.
update deposits set status = 'cancelled'
where status = 'pending' and member_id in (
  select member_id from safeguards where is_restricted or break_until > now()
  union all select id from members where status = 'closed'
);
