-- Every process reads and spends the one quota that is noted here.
create table sports_feeds (
  name text primary key,
  credits_left integer,
  credits_used integer,
  problem text,
  checked_at timestamptz not null
);

create table sports_leagues (
  key text primary key,
  title text not null,
  is_in_season boolean not null default true,
  -- A start or a change of settings does not wait for the league's turn.
  is_wanted boolean not null default false,
  prices_asked_at timestamptz,
  prices_read_at timestamptz,
  scores_asked_at timestamptz,
  prices_problem text,
  scores_problem text,
  -- Of the last reply.
  bookmakers text[] not null default '{}',
  listed integer not null default 0,
  left_out integer not null default 0
);

alter table sports_fixtures
  add feed_league text,
  add feed_starts_at timestamptz,
  -- By the feed's clock, so that an older reply never replaces a newer one.
  add priced_at timestamptz,
  add scored_at timestamptz,
  add prices_expire_at timestamptz,
  add is_dropped boolean not null default false,
  add feed_score json,
  -- What the feed leaves to staff.
  add question json;

create index sports_fixtures_of_league on sports_fixtures (feed_league, starts_at)
where feed_league is not null;
create index sports_fixtures_in_question on sports_fixtures (id) where question is not null;
