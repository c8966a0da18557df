create table vendors (
  code text primary key,
  display_name text not null,
  account_type text not null,
  sort_order integer not null default 0,
  enabled boolean not null default true
);

create table games (
  id bigint generated always as identity primary key,
  game_id text not null unique,
  vendor_code text not null references vendors,
  game_type text not null,
  classify text not null default '',
  name text not null,
  icon_url text not null,
  min_stake bigint not null check (min_stake > 0),
  max_stake bigint not null check (max_stake >= min_stake),
  support_play boolean not null default true,
  hot boolean not null default false,
  enabled boolean not null default true,
  sort_order integer not null default 0
);
