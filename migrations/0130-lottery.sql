create table lottery_games (
  game_id text primary key references games (game_id),
  kind text not null check (kind in ('five', 'vietnam', 'thai')),
  every_minutes integer not null check (1440 % every_minutes = 0),
  -- Minutes after midnight, in the site's time zone.
  draw_minute integer not null,
  close_seconds integer not null,
  weekdays smallint[] not null default '{0,1,2,3,4,5,6}',
  source text not null default 'seeded' check (source in ('seeded', 'official')),
  min_line_stake bigint not null,
  max_line_stake bigint not null,
  liability_cap bigint not null,
  version integer not null default 1
);

-- Target returns, in hundredths of a percent.
create table lottery_prices (
  prize_mode text primary key,
  five integer not null,
  vietnam integer not null,
  thai integer not null,
  version integer not null default 1,
  check (least(five, vietnam, thai) >= 7500)
);

insert into lottery_prices (prize_mode, five, vietnam, thai) values
  ('Lott', 9000, 9000, 9000), ('ZY', 8500, 8500, 8500),
  ('Elott', 9200, 9200, 9000), ('SEA', 9000, 9000, 9000);

create table lottery_draws (
  id bigint generated always as identity primary key,
  game_id text not null references lottery_games,
  kind text not null,
  issue text not null,
  state text not null default 'open',
  source text not null,
  closes_at timestamptz not null,
  draws_at timestamptz not null,
  sealed_server_seed text,
  server_seed_hash text,
  client_seed text,
  numbers text[],
  -- Who corrected the numbers, and why: {"author", "reason"}.
  correction json,
  proposal json,
  -- Tickets up to this id are settled on the present numbers, or refunded.
  done_through bigint not null default 0,
  has_tickets boolean not null default false,
  -- Real money only.
  tickets integer not null default 0,
  stakes bigint not null default 0,
  payouts bigint not null default 0,
  version integer not null default 1,
  unique (game_id, issue)
) with (fillfactor = 80);

create index lottery_draws_of_game on lottery_draws (game_id, draws_at, id);
create index lottery_draws_in_time on lottery_draws (draws_at, id);
create index lottery_draws_unfinished on lottery_draws (draws_at, id)
  where state not in ('settled', 'cancelled');

create index lottery_draws_waiting on lottery_draws (id)
  where state = 'waiting' or proposal is not null;

create table lottery_tickets (
  -- The id of the round that bought it. A correction moves the ticket to a new round.
  id bigint primary key,
  round_id bigint not null,
  draw_id bigint not null,
  member_id bigint not null,
  prize_mode text not null,
  lines json not null
);

create index lottery_tickets_of_draw on lottery_tickets (draw_id, id);
create index lottery_tickets_of_member on lottery_tickets (member_id, id);

create table lottery_exposure (
  draw_id bigint not null,
  play text not null,
  number text not null,
  stakes bigint not null,
  liability bigint not null,
  primary key (draw_id, play, number)
) with (fillfactor = 80);

update staff_roles set permissions = permissions || '{lottery.view, lottery.edit, lottery.results}'
where name = 'manager';
update staff_roles set permissions = permissions || '{lottery.view}'
where name in ('support', 'read-only');
