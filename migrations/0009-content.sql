create table contents (
  id bigint generated always as identity primary key,
  -- A for agents, PL for players, B banner, PU pop-up, PR promotion.
  type text not null check (type in ('A', 'PL', 'B', 'PU', 'PR')),
  group_name text not null default '',
  title text not null,
  body text not null default '',
  image_url text,
  link_url text,
  link_label text,
  sort_order integer not null default 0,
  starts_at timestamptz not null,
  ends_at timestamptz
);
