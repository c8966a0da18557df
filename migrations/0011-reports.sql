-- Totals of real play and real money, by the site's calendar day. Trial play is never in them.

create table daily_games (
  day date not null,
  game_id text not null,
  game_type text not null,
  vendor_code text not null,
  rounds bigint not null,
  stakes bigint not null,
  bonus_stakes bigint not null,
  payouts bigint not null,
  bonus_payouts bigint not null,
  primary key (day, game_id)
) with (fillfactor = 70);

create table daily_ledger (
  day date not null,
  kind text not null,
  account text not null,
  debits bigint not null,
  credits bigint not null,
  primary key (day, kind, account)
) with (fillfactor = 70);

create table daily_people (
  day date primary key,
  sign_ups integer not null default 0,
  first_deposits integer not null default 0
);

create table depositors (
  member_id bigint primary key
);

-- Each row applies from its month until the next row's.
create table regulator_rates (
  month text primary key,
  percent_by_type jsonb not null,
  counts_bonus_play boolean not null,
  version integer not null
);

create index daily_play_by_day on daily_play (day);
create index sessions_by_activity on sessions (last_active_at) where ended_at is null;
