create extension if not exists pg_trgm;

-- Text as it is searched: no case, no accents, one kind of apostrophe and of space.
create function fold_text(text) returns text language sql immutable parallel safe
return regexp_replace(
  translate(regexp_replace(lower(normalize($1, nfkd)), '[\u0300-\u036f]', '', 'g'), '‘’', $$''$$),
  '\s+', ' ', 'g'
);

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
  search_name text generated always as (fold_text(name)) stored,
  icon_url text not null,
  paylines integer not null default 0,
  min_stake bigint not null check (min_stake > 0),
  max_stake bigint not null check (max_stake >= min_stake),
  support_play boolean not null default true,
  hot boolean not null default false,
  enabled boolean not null default true,
  sort_order integer not null default 0
);

create index games_in_order on games (sort_order, id);
create index games_of_type on games (game_type, sort_order, id);
create index games_of_vendor on games (vendor_code, sort_order, id);
create index games_of_class on games (classify, sort_order, id);
create index games_hot on games (sort_order, id) where hot;
create index games_by_name on games using gin (search_name gin_trgm_ops) with (fastupdate = off);

create table favourite_games (
  id bigint generated always as identity primary key,
  member_id bigint not null references members,
  node_id bigint not null references games,
  unique (member_id, node_id)
);

create table recent_games (
  member_id bigint not null references members,
  node_id bigint not null references games,
  opened_at timestamptz not null,
  primary key (member_id, node_id)
);
