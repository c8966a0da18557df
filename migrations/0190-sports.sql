create table sports_fixtures (
  id bigint generated always as identity primary key,
  -- A feed's name and reference, or else the sport, the teams and the day.
  match_key text not null unique,
  sport text not null check (sport in ('basketball', 'football', 'boxing', 'esports')),
  league text not null,
  home text not null,
  away text not null,
  starts_at timestamptz not null,
  feed text,
  feed_reference text,
  is_priced_by_feed boolean not null default false,
  is_suspended boolean not null default false,
  -- Null follows the site's setting.
  liability_cap bigint,
  state text not null default 'open' check (state in ('open', 'settling', 'settled')),
  -- A score, or "void".
  result json,
  proposal json,
  -- Who corrected the result, and why: {"author", "reason"}.
  correction json,
  -- Bets up to this id are settled on the present result.
  done_through bigint not null default 0,
  version integer not null default 1
);

create index sports_fixtures_open on sports_fixtures (starts_at, id) where state = 'open';
create index sports_fixtures_in_time on sports_fixtures (starts_at, id);
create index sports_fixtures_settling on sports_fixtures (id) where state = 'settling';
create index sports_fixtures_proposed on sports_fixtures (id) where proposal is not null;

-- A market is the selections of one fixture, kind and line.
create table sports_selections (
  id bigint generated always as identity primary key,
  fixture_id bigint not null references sports_fixtures,
  kind text not null check (kind in ('winner', 'handicap', 'total')),
  -- In quarters, which a float holds exactly. A handicap is the home side's.
  line double precision not null,
  side text not null,
  -- In hundredths.
  odds integer not null check (odds > 100),
  is_suspended boolean not null default false,
  is_withdrawn boolean not null default false,
  unique (fixture_id, kind, line, side)
);

create table sports_bets (
  -- The id of the round that placed it. A correction moves the bet to a new round.
  id bigint primary key,
  round_id bigint not null,
  member_id bigint not null,
  largest_payout bigint not null
);

create index sports_bets_of_member on sports_bets (member_id, id);

create table sports_legs (
  bet_id bigint not null,
  fixture_id bigint not null,
  selection_id bigint not null,
  odds integer not null,
  verdict text,
  primary key (bet_id, fixture_id)
);

create index sports_legs_of_fixture on sports_legs (fixture_id, bet_id);

-- Real money only. The liability is what the open bets on a selection could pay.
create table sports_exposure (
  selection_id bigint primary key,
  bets integer not null,
  stakes bigint not null,
  liability bigint not null
) with (fillfactor = 80);

update staff_roles set permissions = permissions || '{sports.view, sports.edit, sports.results}'
where name = 'manager';
update staff_roles set permissions = permissions || '{sports.view}'
where name in ('support', 'read-only');
