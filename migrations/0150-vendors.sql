alter table games
  -- Set for a game that an aggregator runs, with the code and the return that it gives.
  add column aggregator text,
  add column game_code text check ((aggregator is null) = (game_code is null)),
  add column stated_return double precision,
  -- Whether to enable it again when the aggregator, which has withdrawn it, lists it again.
  add column resumes boolean not null default false;

create unique index games_by_code on games (aggregator, game_code) where aggregator is not null;

create table vendor_syncs (
  aggregator text primary key,
  synced_at timestamptz,
  -- Why the latest attempt failed.
  problem text
);

-- Never deleted: a win may come months after its game was closed.
create table vendor_sessions (
  token_hash text primary key,
  aggregator text not null,
  member_id bigint not null references members,
  login_id bigint,
  expires_at timestamptz not null
);

create table vendor_transactions (
  aggregator text not null,
  transaction_id text not null,
  kind text not null check (kind in ('bet', 'win', 'rollback')),
  member_id bigint not null,
  -- The bet that a win pays, or what a rollback undoes, which may not have arrived.
  reference_id text check ((kind = 'bet') = (reference_id is null)),
  vendor_round text,
  game_code text not null,
  -- What moved: nothing for a free bet or a rollback.
  amount bigint not null check (amount >= 0),
  fingerprint text not null,
  state text not null default 'standing' check (state in ('standing', 'rolled_back', 'voided')),
  -- The round that holds the amount now.
  round_id bigint,
  received_at timestamptz not null,
  position bigint generated always as identity,
  primary key (transaction_id, aggregator)
);

create index vendor_transactions_by_reference on vendor_transactions (reference_id)
  where reference_id is not null;
create index vendor_transactions_by_round on vendor_transactions (vendor_round, member_id);
