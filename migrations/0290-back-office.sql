-- Excluding a player and correcting a birth date have permissions of their own.
update staff_roles set permissions = permissions || '{players.protect, players.correct}'
where name in ('manager', 'compliance') and 'players.restrict' = any(permissions);

-- The address, nationality and income that came with a check. Earlier tries did not keep theirs.
alter table identity_checks add sealed_details text;

update identity_checks set sealed_details = members.sealed_details
from members
where members.id = member_id
  and identity_checks.id in (select max(id) from identity_checks group by member_id);

-- All the real bets on one table round or draw, which chance moves together.
create table shared_round_totals (
  game_id text not null,
  shared_round text not null,
  day date not null,
  stakes bigint not null,
  payouts bigint not null,
  primary key (game_id, shared_round)
);

create index shared_round_totals_by_day on shared_round_totals (game_id, day);

insert into shared_round_totals
select game_id, shared_round, min(settled_at)::date, sum(stake), sum(payout)
from rounds join games using (game_id)
where shared_round is not null and book = 'real' and status = 'settled' and game_type <> 'SPORTS'
group by game_id, shared_round;
