-- A round has a row only if someone had its table open.
create table table_rounds (
  id bigint generated always as identity primary key,
  game_id text not null,
  round integer not null,
  maths_version smallint not null,
  state text not null default 'open' check (state in ('open', 'drawn', 'paid')),
  closes_at timestamptz not null,
  pays_at timestamptz not null,
  sealed_server_seed text not null,
  server_seed_hash text not null,
  client_seed text check ((state = 'open') = (client_seed is null)),
  outcome json check ((state = 'open') = (outcome is null)),
  -- The last bet that has been paid, so that paying resumes there after a crash.
  paid_through bigint not null default 0,
  unique (game_id, round)
);

create index table_rounds_unpaid on table_rounds (closes_at) where state <> 'paid';

-- A bet's id is that of its row in `rounds`, which holds its chips and its money.
create table table_bets (
  table_round_id bigint not null,
  id bigint not null,
  member_id bigint not null,
  game_id text not null,
  -- How much of the member's allowance for the round it uses: 1, or in bingo its cards.
  places smallint not null,
  primary key (table_round_id, id)
);

create index table_bets_of_member on table_bets (member_id, game_id, table_round_id, id);
