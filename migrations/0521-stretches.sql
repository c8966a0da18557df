-- Each row sums up a run of one member's rounds: those after one id, up to another.
create table round_stretches (
  member_id bigint not null,
  after_id bigint not null,
  last_id bigint not null,
  earliest timestamptz not null,
  latest timestamptz not null,
  games text[] not null,
  -- A round that was still open counts as both.
  games_won text[] not null,
  games_lost text[] not null,
  seed_pair_ids bigint[] not null,
  free_stakes bigint not null,
  primary key (member_id, last_id)
);

-- The same for their entries.
create table entry_stretches (
  member_id bigint not null,
  after_id bigint not null,
  last_id bigint not null,
  earliest timestamptz not null,
  latest timestamptz not null,
  -- A list of {kind, credits, debits, repaid}.
  changes jsonb not null,
  primary key (member_id, last_id)
);

-- The members of the entries up to this one have been looked at.
create table stretch_progress (
  only_row boolean primary key default true check (only_row),
  entry_id bigint not null
);

insert into stretch_progress (entry_id) values (0);
