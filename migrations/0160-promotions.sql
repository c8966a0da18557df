create table promotions (
  id bigint generated always as identity primary key,
  title text not null,
  description text not null,
  image_url text,
  code text unique,
  enabled boolean not null,
  starts_at timestamptz,
  ends_at timestamptz,
  terms json not null,
  version integer not null default 1
);

create table rewards (
  id bigint generated always as identity primary key,
  member_id bigint not null references members,
  source text not null,
  -- Names what earned it, so that nothing earns twice.
  cause text not null,
  promotion_id bigint references promotions,
  title text not null,
  terms json,
  status text not null,
  amount bigint not null default 0,
  turnover_required bigint not null default 0,
  turnover_done bigint not null default 0,
  spins_left integer not null default 0 check (spins_left >= 0),
  -- For cashback: cash stakes less cash payouts since joining.
  loss bigint not null default 0,
  paid bigint not null default 0,
  -- What the house's bonuses account gave for it, less what came back.
  cost bigint not null default 0,
  ending text,
  comment text,
  note text,
  decided_by text,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  -- When its money entered the wallet's bonus balance.
  started_at timestamptz,
  expires_at timestamptz,
  unique (member_id, cause)
) with (fillfactor = 80);

create index rewards_of_member on rewards (member_id, id);
create index rewards_of_promotion on rewards (promotion_id, id);
create index rewards_by_status on rewards (status, id);
create unique index rewards_one_running on rewards (member_id)
  where started_at is not null and status in ('process', 'issued');

create table reward_pictures (
  id bigint generated always as identity primary key,
  member_id bigint not null references members,
  reward_id bigint references rewards,
  content bytea not null,
  created_at timestamptz not null
);

create index reward_pictures_of_reward on reward_pictures (reward_id);

create table club_members (
  member_id bigint primary key,
  valid_bets bigint not null default 0,
  rebate bigint not null default 0,
  deposited bigint not null default 0
) with (fillfactor = 70);

-- A member's settled bets on one shared round, taken together so that opposing bets cancel.
create table shared_nets (
  member_id bigint not null,
  game_id text not null,
  shared_round text not null,
  stakes bigint not null,
  payouts bigint not null,
  primary key (member_id, game_id, shared_round)
);

alter table rounds
  add bonus_id bigint,
  add counts_for_bonus boolean not null default true,
  add shared_round text;

update staff_roles set permissions = permissions || '{promotions.view, promotions.edit, promotions.decide}'
where name in ('manager', 'marketing');
update staff_roles set permissions = permissions || '{promotions.view}'
where name in ('support', 'read-only');
